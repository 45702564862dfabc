<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { preferences } from '$lib/device/preferences';
  import { dailySeed } from '$lib/thrifty/progress/daily';
  import ReviewDialog from '$lib/thrifty/ui/coach/ReviewDialog.svelte';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import ShareButton from '$lib/thrifty/ui/share/ShareButton.svelte';
  import { recoverUnfinished, resume, type GameInProgress } from '$lib/thrifty/ui/title/recovery';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { dayName, hasTryLeft, playDaily } from './daily-plan';
  import { dailyResult } from './daily-result';
  import DailyGrid from './DailyGrid.svelte';
  import { isDealSeen } from './seen-deals';
  import Week from './Week.svelte';

  let { day, onclose }: { day: string; onclose: () => void } = $props();

  const tried = $derived(playerProgress.current.dailies[day]);
  let inProgress = $state.raw<GameInProgress>();

  const isTodaysTry = ({ plan }: GameInProgress): boolean =>
    plan.origin === 'daily' && plan.setup.seed === dailySeed(day);
  recoverUnfinished().then((games) => (inProgress = games.find(isTodaysTry)), console.warn);
</script>

{#if tried?.replay}
  <ReviewDialog title="Daily deal" replay={tried.replay} {onclose}>
    {#snippet children(coaching)}
      {const daily = $derived(dailyResult(day, coaching))}
      <div class="result">
        <Week {day} />
        <p>
          <span class="label">{dayName(day)}</span>
          <b>{formatNumber(tried.score ?? 0)}</b>
          <span class="soft">A new deal comes at midnight.</span>
        </p>
        <DailyGrid result={daily} hasFailed={coaching.failed} />
        <footer>
          <button class="button" onclick={() => playDaily(day)}>Practise it</button>
          <ShareButton replay={tried.replay} name={preferences.current.name} canHandIn {daily} />
        </footer>
      </div>
    {/snippet}
  </ReviewDialog>
{:else}
  <Dialog title="Daily deal" {onclose}>
    <Week {day} />
    <p>
      <span class="label">{dayName(day)}</span>
      {#if inProgress}
        Today’s try is not finished yet. Go on from where you left it.
      {:else if isDealSeen(day) && !tried}
        You have already seen today’s deal, so it can have no score. Practising it still keeps your
        streak.
      {:else if tried}
        Today’s deal has no counted score for you. Your streak is kept.
      {:else}
        Everyone gets the same drops today. Only your first try counts.
      {/if}
    </p>
    {#if inProgress}
      {const { run } = $derived(inProgress)}
      <button class="button go" onclick={() => resume(run.id)}>Resume today’s try</button>
    {:else}
      <button class="button go" onclick={() => playDaily(day)}>
        {hasTryLeft(day) ? 'Play today’s deal' : 'Practise it'}
      </button>
    {/if}
  </Dialog>
{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    align-items: center;
    gap: 0.8rem;
  }
  p {
    display: grid;
    gap: 0.3rem;
    text-align: center;
  }
  b {
    font-size: 2.8rem;
  }
  footer {
    display: flex;
    gap: 0.4rem;
  }
  footer > :global(.button) {
    flex: auto;
  }
  .go {
    min-height: 3.4rem;
    font-size: 1.3rem;
  }
</style>
