<script lang="ts">
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import type { Mode } from '$lib/thrifty/rules/constants';
  import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import { playsWithAssist } from '$lib/thrifty/ui/assist';
  import ScoreRow from './ScoreRow.svelte';

  let { mode }: { mode?: Mode } = $props();

  const today = new LiveBoard(() => ({
    period: 'day',
    scope: currentScope(playsWithAssist(), mode),
    limit: venue.settings?.publicAddress ? 3 : 5
  }));
</script>

{#if today.board}
  <section aria-label="Today’s top scores">
    <h2 class="label">Today’s top scores</h2>
    <ol>
      {#each today.board.rows as row (row.run.id)}
        <ScoreRow {row} />
      {:else}
        <li class="soft">Nobody yet. First place is open!</li>
      {/each}
    </ol>
  </section>
{/if}
<div><PracticeCode /></div>

<style>
  section,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    font-size: 0.95rem;
  }
  div :global(figure) {
    grid-template-columns: 5.6rem 1fr;
    align-items: center;
    margin-top: 0.6rem;
  }
  @media (max-height: 500px) {
    div {
      display: none;
    }
    ol :global(li:nth-child(n + 4)) {
      display: none;
    }
  }
</style>
