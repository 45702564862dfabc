<script lang="ts">
  import { useQuest } from './quest.svelte';

  const SHOWN_MS = 6000;
  const quest = useQuest();

  $effect(() => {
    if (!quest.notice) return;
    const timer = setTimeout(() => (quest.notice = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if quest.notice}
    {const { text, levelText, isProblem, undoes } = $derived(quest.notice)}
    <p class={['row', { isProblem }]}>
      <span class="grow">{text} <b>{levelText}</b></span>
      {#if undoes !== undefined}
        <button class="button" onclick={() => quest.undo(undoes)}>Undo</button>
      {/if}
    </p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: auto max(0.5rem, env(safe-area-inset-right)) calc(100% + 0.4rem) 0.5rem;
    max-width: 26rem;
    margin-left: auto;
    /* Only Undo takes a tap, so that a notice never blocks the button under it. */
    pointer-events: none;
  }
  p {
    min-height: var(--target);
    padding-left: 0.8rem;
    border-radius: var(--radius);
    background: #2b2140;
    font-size: 0.9rem;
    animation: rise-in 0.2s;
  }
  .isProblem {
    padding: 0.4rem 0.8rem;
    background: #a3102a;
  }
  button {
    flex: none;
    border: 0;
    background: none;
    color: #ffd23c;
    pointer-events: auto;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    p {
      flex-wrap: wrap;
      justify-content: end;
    }
    span.grow {
      flex-basis: 100%;
    }
  }
</style>
