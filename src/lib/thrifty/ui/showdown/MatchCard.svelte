<!-- After a round: who won it, and why. -->
<script lang="ts">
  import { formatNumber, plural } from '$lib/core/format';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import { mostToKeep } from '$lib/thrifty/rules/showdown/power';
  import { sideOf, SIDES, type MatchRound } from '$lib/thrifty/rules/showdown/result';
  import { MATCH_CARD_TICKS } from '$lib/thrifty/stage/showdown/pacing';
  import type { Status } from '$lib/thrifty/stage/status';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import type { Names } from './names';
  import { whyWon, winnerText } from './reasons';
  import TimedCard from './TimedCard.svelte';

  interface Props {
    status: Status;
    rules: ModeRules;
    names: Names;
    speed: number;
  }

  let { status, rules, names, speed }: Props = $props();

  const TONES = ['var(--own)', 'var(--rival)'];
  const result = $derived(status.results.at(-1) as MatchRound);
  const { winner } = $derived(result);
  const most = $derived(
    Math.max(1, result.power, result.rivalPower, result.spent, result.rivalSpent)
  );
</script>

<TimedCard
  label="Round {status.round} result"
  tone={winner === null ? 'var(--soft)' : TONES[winner]}
  ticks={MATCH_CARD_TICKS / speed}
>
  <h2>
    <span>{winnerText(winner, names)}</span>
    {#if winner !== null}<small>+{plural(result.worth, ['# point', '# points'])}</small>{/if}
  </h2>
  <p class="why display">{whyWon(rules, result, names)}</p>
  {#each SIDES as side (side)}
    {const { spent, power, kept, isBust } = $derived(sideOf(result, side))}
    {const lost = $derived(Math.max(0, kept - mostToKeep(rules)))}
    <div class="side" style:--side={TONES[side]}>
      <h3>
        <span>{names[side].name}</span>
        {#if !status.isLastRound}
          <small>
            {lost > 0
              ? `kept ${formatMoney(kept - lost)}, lost ${formatMoney(lost)} over the cap`
              : `kept ${formatMoney(kept)}`}
          </small>
        {/if}
      </h3>
      <p><span>Spent</span> <i style:--share={spent / most}></i> <b>{formatMoney(spent)}</b></p>
      <p class="power">
        <span>Power</span> <i style:--share={power / most}></i>
        <b>{isBust ? 'Bust' : formatNumber(power)}</b>
      </p>
    </div>
  {/each}
  {#if result.isThrifty && winner !== null}
    {const less = $derived(formatMoney(Math.abs(result.spent - result.rivalSpent)))}
    <p class="thrifty display">
      {names[winner].isYou
        ? `Thrifty! You won for ${less} less.`
        : `Thrifty! ${names[winner].name} won for ${less} less.`}
    </p>
  {/if}
</TimedCard>

<style>
  h2,
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5rem;
    flex-wrap: wrap;
    white-space: nowrap;
  }
  :is(h2, h3) span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  h2 {
    color: var(--tone);
    font-size: 1.6rem;
    text-transform: uppercase;
  }
  h2 small {
    color: var(--text);
    font-size: 0.65em;
  }
  .why {
    font-size: 1.15rem;
    line-height: 1.2;
    text-align: left;
  }
  .side {
    padding: min(0.45rem, 1 * var(--vh)) 0.6rem;
    border-radius: 0.5rem;
    background: var(--wash);
  }
  h3 {
    color: var(--side);
    font-size: 1.05rem;
  }
  h3 small {
    color: var(--gold);
    font-size: max(12px, 0.85rem);
  }
  .side p {
    display: grid;
    grid-template-columns: minmax(3.8rem, auto) 1fr minmax(4.2rem, auto);
    gap: 0.2rem;
    align-items: center;
    color: var(--soft);
    font-size: max(12px, 0.85rem);
    text-align: left;
  }
  .side b {
    font-size: 1rem;
    text-align: right;
  }
  i {
    height: 0.4rem;
    border-radius: 0.15rem;
    background: var(--soft);
    transform: scaleX(var(--share));
    transform-origin: left;
  }
  .power i {
    height: 0.8rem;
    background: var(--side);
    animation: grow 0.6s ease-out;
  }
  .power b {
    color: var(--text);
    font-size: 1.25rem;
  }
  .thrifty {
    padding: 0.45em 0.3em 0.3em;
    border-radius: 0.5rem;
    background: linear-gradient(#ffe97a, #ffb81f);
    color: #081226;
    font-size: 1.15rem;
    animation: pop-in 0.35s 0.3s var(--spring) backwards;
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
</style>
