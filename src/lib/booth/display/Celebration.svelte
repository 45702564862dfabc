<script lang="ts">
  import type { Row } from '$lib/thrifty/boards/board';
  import ScoreRow from '$lib/thrifty/ui/board/ScoreRow.svelte';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import Confetti from './Confetti.svelte';

  let { row, overtaken }: { row: Row; overtaken?: Row } = $props();

  const passed = $derived(row.place === 1 ? overtaken : undefined);
</script>

<div class="screen" role="status">
  <Confetti />
  <div class="cat"><Junie mood="thrilled" /></div>
  <p class="display">
    {row.place === 1 ? 'New best of the day!' : `New in the top ten: #${row.place}`}
  </p>
  <ol class={{ overtaking: passed }}>
    <ScoreRow {row} isOwn />
    {#if passed}<ScoreRow row={passed} />{/if}
  </ol>
</div>

<style>
  .screen {
    z-index: 5;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1.4rem;
    overflow: hidden;
  }
  .cat {
    width: 10rem;
    animation: pop-in 0.6s var(--spring);
  }
  p {
    z-index: 1;
    color: var(--glow);
    font-size: min(3.4rem, 8vw);
    text-align: center;
  }
  ol {
    z-index: 1;
    display: grid;
    gap: 0.2em;
    width: min(50rem, 94vw);
    font-size: min(3.6rem, 6.6vw);
    animation: rise-in 0.6s;
  }
  .overtaking > :global(:first-child) {
    z-index: 1;
    animation: overtake 1s 1s var(--spring) backwards;
  }
  .overtaking > :global(:last-child) {
    background: var(--panel);
    scale: 0.9;
    animation: fall-back 1s 1s backwards;
  }
  @keyframes overtake {
    from {
      translate: 0 110%;
      scale: 0.9;
    }
  }
  @keyframes fall-back {
    from {
      translate: 0 -110%;
      scale: 1;
    }
  }
</style>
