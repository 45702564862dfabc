<!-- What each side spent, round by round, with who won each round and which one decided the match. -->
<script lang="ts">
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import { matchRulesOf } from '$lib/thrifty/rules/showdown/power';
  import {
    decidingRound,
    sideOf,
    SIDES,
    type MatchRound,
    type Side
  } from '$lib/thrifty/rules/showdown/result';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import type { Names } from './names';
  import './sides.css';

  let { rules, results, names }: { rules: ModeRules; results: MatchRound[]; names: Names } =
    $props();

  const PLOT = { width: 300, top: 18, bottom: 92 };
  const COLOURS = ['var(--own)', 'var(--rival)'];
  const step = $derived(PLOT.width / results.length);
  const decider = $derived(decidingRound(rules, results));
  const spent = (side: Side, at: number): number => sideOf(results[at], side).spent;
  const xOf = (at: number): number => step * (at + 0.5);
  const yOf = (side: Side, at: number): number =>
    PLOT.bottom - (spent(side, at) / matchRulesOf(rules).cap) * (PLOT.bottom - PLOT.top);
  const isAbove = (side: Side, at: number): boolean =>
    side === 0 ? spent(0, at) >= spent(1, at) : spent(1, at) > spent(0, at);
  const description = $derived(
    results
      .map(({ winner }, at) => {
        const [own, rival] = SIDES.map((side) => formatMoney(spent(side, at)));
        const spending = names[0].isYou
          ? `In round ${at + 1} you spent ${own}, and ${names[1].name} spent ${rival}.`
          : `In round ${at + 1} ${names[0].name} spent ${own}, and ${names[1].name} spent ${rival}.`;
        if (winner === null) return [spending, 'It was a tie.'].join(' ');
        const { name, isYou } = names[winner];
        return [spending, isYou ? 'You won it.' : `${name} won it.`].join(' ');
      })
      .join(' ')
  );
</script>

<figure>
  <figcaption class="display">
    <span class="soft">Spent</span>
    {#each SIDES as side (side)}<span style:color={COLOURS[side]}>{names[side].name}</span>{/each}
    <span class="soft end">
      {decider < 0 ? 'No round decided it' : `Round ${decider + 1} decided it`}
    </span>
  </figcaption>
  <svg
    class="display"
    viewBox="0 0 {PLOT.width} 130"
    role="img"
    aria-label={description}
    text-anchor="middle"
  >
    {#if decider >= 0}<rect
        x={step * decider}
        width={step}
        height="130"
        rx="8"
        fill="var(--wash)"
      />{/if}
    {#each SIDES as side (side)}
      <polyline
        points={results.map((_, at) => `${xOf(at)},${yOf(side, at)}`).join(' ')}
        fill="none"
        stroke={COLOURS[side]}
        stroke-width="2.5"
        stroke-dasharray={side ? '5 4' : undefined}
      />
      {#each results as { winner }, at (at)}
        <circle
          cx={xOf(at)}
          cy={yOf(side, at)}
          r={winner === side ? 5 : 2.5}
          fill={COLOURS[side]}
        />
        <text x={xOf(at)} y={yOf(side, at) + (isAbove(side, at) ? -8 : 17)} fill={COLOURS[side]}>
          {formatMoney(spent(side, at))}
        </text>
      {/each}
    {/each}
    {#each results as { winner, worth }, at (at)}
      <text x={xOf(at)} y="125" fill={winner === null ? 'var(--soft)' : COLOURS[winner]}>
        {#if winner === null}R{at + 1} ={:else}R{at + 1} +{worth}{/if}
      </text>
    {/each}
  </svg>
</figure>

<style>
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    margin-bottom: 0.2rem;
    font-size: max(12px, 0.85rem);
  }
  .end {
    margin-left: auto;
  }
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    font-size: 13px;
  }
</style>
