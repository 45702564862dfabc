<script lang="ts">
  import { formatDay, plural } from '$lib/core/format';
  import { dayAfter, streakOn } from '$lib/thrifty/progress/daily';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { FLAME, TICK } from '$lib/ui/later-icons';

  let { day }: { day: string } = $props();

  const { dailies } = $derived(playerProgress.current);
  const streak = $derived(streakOn(dailies, day));
  const days = $derived([-6, -5, -4, -3, -2, -1, 0].map((back) => dayAfter(day, back)));
</script>

<div>
  <p class="display">
    <Icon d={FLAME} />
    {streak > 0 ? plural(streak, ['#-day streak', '#-day streak']) : 'Start a streak'}
  </p>
  <ol aria-label="The last seven days">
    {#each days as date (date)}
      <li class={{ played: date in dailies }}>
        <i>
          {#if date in dailies}<Icon d={TICK} /><span class="unseen">Played</span>{/if}
        </i>
        <span class="label">{formatDay(date, { weekday: 'short' })}</span>
      </li>
    {/each}
  </ol>
</div>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    margin-bottom: 0.5rem;
    color: var(--gold);
    font-size: 1.5rem;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
  }
  i {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border: 2px solid var(--line);
    border-radius: 50%;
    color: var(--ink);
  }
  li:last-child i {
    border-color: var(--gold);
  }
  .played i {
    border: 0;
    background: var(--gold);
  }
</style>
