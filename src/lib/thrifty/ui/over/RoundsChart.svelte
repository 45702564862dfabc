<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { savedByFloor } from '$lib/thrifty/rules/floor';
  import { roundNumber } from '$lib/thrifty/rules/game';
  import type { RoundResult } from '$lib/thrifty/rules/score';
  import type { Setup } from '$lib/thrifty/rules/setup';
  import { isInexact } from '$lib/thrifty/text';

  let { results, setup }: { results: RoundResult[]; setup: Setup } = $props();

  const highest = $derived(Math.max(1, ...results.map(({ score }) => score)));
  const notes = $derived({ cleared: '', bust: 'Bust', timeout: 'Time', inexact: 'Miss' });
  /** Survival can have too many to label, so its last are shown. */
  const MOST = 6;
  const first = $derived(Math.max(0, results.length - MOST));
  const saved = $derived(savedByFloor(results));
</script>

{#if results.length > 1}<ol aria-label="Score by round">
    {#each results.slice(first) as result, at (at)}
      {const { score, outcome } = $derived(result)}
      <li class={outcome}>
        <b>{formatNumber(score)}</b>
        <i style:--share={Math.max(0, score) / highest} style:animation-delay="{at * 80}ms"></i>
        <span class="label">
          <span>R{roundNumber(setup, first + at)}</span>
          {notes[isInexact(result) ? 'inexact' : outcome]}
        </span>
      </li>
    {/each}
  </ol>{/if}
{#if saved > 0}<p class="soft">A total stops at 0, which saved you {formatNumber(saved)}.</p>{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.35rem;
  }
  p {
    font-size: max(12px, 0.8rem);
    text-align: center;
  }
  li {
    --tone: var(--glow);
    flex: 1;
    display: grid;
    gap: 0.15rem;
    font-size: 0.9rem;
    text-align: center;
    white-space: nowrap;
  }
  .bust {
    --tone: var(--bad);
  }
  .timeout {
    --tone: var(--gold);
  }
  i {
    height: calc(0.2rem + var(--share) * var(--chart, 2rem));
    border-top: 0.2rem solid var(--tone);
    border-radius: 0.25rem 0.25rem 0 0;
    background: linear-gradient(var(--primary), var(--deep));
    transform-origin: bottom;
    animation: grow 0.5s backwards;
  }
  @keyframes grow {
    from {
      transform: scaleY(0);
    }
  }
</style>
