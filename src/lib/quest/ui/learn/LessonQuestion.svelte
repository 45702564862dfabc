<script lang="ts">
  import type { Question } from '$lib/quest/questions';

  interface Props {
    question: Question;
    /** The index of the answer that was given last. */
    chosen: number | null;
    onanswer: (index: number) => void;
  }

  let { question, chosen, onanswer }: Props = $props();
</script>

<div class="stack" role="group" aria-label={question.text}>
  {#each question.answers as [answer], at (answer)}
    <button
      class={['button', at === chosen && (at === question.right ? 'right' : 'wrong')]}
      aria-pressed={at === chosen}
      onclick={() => onanswer(at)}
    >
      {answer}
    </button>
  {/each}
</div>

<style>
  div.stack {
    position: absolute;
    inset: 0;
    align-content: safe center;
    gap: 0.4rem;
    padding: 0.3rem;
    overflow-y: auto;
  }
  button {
    height: max-content;
    padding-block: 0.5rem;
    border: 2px solid #2b2140;
    background: #fff;
  }
  .right {
    background: #a8f0b8;
  }
  .wrong {
    background: #ffc9d0;
  }
</style>
