<script lang="ts">
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import Podium from '$lib/thrifty/ui/board/Podium.svelte';
  import ScoreRow from '$lib/thrifty/ui/board/ScoreRow.svelte';
  import DemoBanner from '$lib/thrifty/ui/play/DemoBanner.svelte';

  let { ondone }: { ondone: () => void } = $props();

  const SLIDE_MS = 9000;
  const today = new LiveBoard(() => ({ period: 'day', limit: 6 }));
  const rows = $derived(today.board?.rows ?? []);
  let slide = $state<'scores' | 'code'>('scores');

  $effect(() => {
    const isLast = slide === 'code' || !venue.settings?.publicAddress;
    const timer = setTimeout(() => (isLast ? ondone() : (slide = 'code')), SLIDE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="screen">
  {#if slide === 'scores'}
    <h1>{rows.length > 0 ? 'Today’s top scores' : 'First place is open!'}</h1>
    <div class="scores">
      <div><Podium {rows} /></div>
      {#if rows.length > 0}
        <ol>
          {#each rows as row (row.run.id)}<ScoreRow {row} />{/each}
        </ol>
      {/if}
    </div>
  {:else}
    <h1>Take {venue.title} with you</h1>
    <div class="code"><PracticeCode /></div>
  {/if}
  <DemoBanner />
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    place-items: center;
    gap: 1rem;
    padding: 1.5rem 1rem;
    text-align: center;
  }
  h1 {
    font-size: min(2.6rem, 8vw);
  }
  .scores {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1rem 3rem;
    width: 100%;
    height: 100%;
    animation: rise-in 0.4s;
  }
  .scores div {
    width: min(100%, 26rem);
    height: 100%;
    min-height: 0;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    width: min(100%, 26rem);
    font-size: min(1.5rem, 5vw, 4.5 * var(--vh));
  }
  .code {
    width: min(80vw, 58 * var(--vh));
    font-size: 1.4rem;
    animation: pop-in 0.4s var(--spring);
  }
  @media (min-aspect-ratio: 6/5) {
    .scores {
      flex-direction: row;
    }
  }
</style>
