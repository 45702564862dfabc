<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { LiveBoard } from '$lib/thrifty/runs/live-board.svelte';

  const today = new LiveBoard(() => ({ period: 'day', limit: 1 }));
  const best = $derived(today.board?.rows[0]?.run);
</script>

{#if best}
  <p>
    <span class="label">Today’s best</span>
    <bdi>{shownName(best.name)}</bdi>
    <b>{formatNumber(best.score)}</b>
  </p>
{:else if today.board}
  <p class="soft">
    {today.unreadable ? 'Scores cannot be read just now.' : 'No score yet today. Set the first!'}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.5rem;
    min-width: 0;
    white-space: nowrap;
    animation: rise-in 0.3s;
  }
  bdi {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  b {
    color: var(--gold);
    font-size: 1.3rem;
  }
</style>
