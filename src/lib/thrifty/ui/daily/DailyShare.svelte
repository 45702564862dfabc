<script lang="ts">
  import { shareFile } from '$lib/device/share-file';
  import { dailyText, gridOf, streakOn, type DailyResult } from '$lib/thrifty/progress/daily';
  import { gameScore } from '$lib/thrifty/rules/score';
  import type { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import { homeAddress } from '$lib/thrifty/ui/share/links';
  import CopyText from '$lib/ui/CopyText.svelte';
  import { dailyPicture, SQUARE_COLOURS, SQUARE_MARKS } from './picture';

  let { day, coaching }: { day: string; coaching: Coaching } = $props();

  const result: DailyResult | null = $derived.by(() => {
    const { game, par, percent } = coaching;
    if (!par || percent === null) return null;
    return {
      day,
      percent,
      score: gameScore(game.results),
      streak: streakOn(playerProgress.current.dailies, day),
      isAssisted: game.setup.options.assist,
      grid: gridOf(game.results, par.results)
    };
  });

  // Made beforehand, because a share sheet opens only straight from a tap.
  let picture = $state.raw<File | null>(null);
  $effect(() => {
    if (result) dailyPicture(result, look.current).then((file) => (picture = file), console.warn);
  });
</script>

<section aria-label="Daily result">
  {#if result}
    <svg viewBox="0 0 58 58" role="img" aria-label="Your grid: each round’s share of par">
      {#each result.grid as row, down (down)}
        {#each row as square, across (across)}
          <g transform="translate({across * 12} {down * 12})">
            <rect width="10" height="10" rx="1.5" fill={SQUARE_COLOURS[square]} />
            <path d={SQUARE_MARKS[square]} fill="none" stroke="var(--ink)" stroke-width="1.2" />
          </g>
        {/each}
      {/each}
    </svg>
    <div>
      <CopyText
        label="Your grid"
        text={`${dailyText(result)}\n${homeAddress()}`}
        action="Share grid"
        shares
        isCompact
      />
      {#if picture}<button class="button" onclick={() => picture && shareFile(picture)}>
          Share picture
        </button>{/if}
    </div>
  {:else}
    <p class="soft">
      {coaching.failed ? 'Your grid needs the coach, which could not start.' : 'Making your grid…'}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    min-height: 6rem;
  }
  svg {
    width: 6rem;
  }
  div {
    flex: 0 1 14rem;
    display: grid;
    gap: 0.3rem;
  }
</style>
