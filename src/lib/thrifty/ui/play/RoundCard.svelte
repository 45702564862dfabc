<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber, formatSigned } from '$lib/core/format';
  import { playNotes } from '$lib/device/sound';
  import { scoreText } from '$lib/thrifty/mode-text';
  import { savedByFloor } from '$lib/thrifty/rules/floor';
  import type { Gear } from '$lib/thrifty/rules/round';
  import { rulesetOf } from '$lib/thrifty/rules/ruleset';
  import type { Setup } from '$lib/thrifty/rules/setup';
  import { scoreLines, type RoundResult, type ScoreLine } from '$lib/thrifty/rules/score';
  import { SLOT_COUNT, TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
  import { CARD_TICKS } from '$lib/thrifty/stage/pacing';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { creditsPerUnit, roundName, say } from '$lib/thrifty/subjects/words';
  import { comboText, isCombo, isInexact, outcomeText } from '$lib/thrifty/text';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { tallySound } from './sounds';

  interface Props {
    /** The game so far. The card is about the last. */
    results: RoundResult[];
    bustBy?: Gear | null;
    setup: Setup;
    round: number;
    isLastRound: boolean;
    speed: number;
    silent: boolean;
    note?: Snippet;
  }

  let { results, bustBy, setup, round, isLastRound, speed, silent, note }: Props = $props();

  const LINE_MS = 210;
  const rules = $derived(rulesetOf(setup));
  const result = $derived(results[results.length - 1]);
  const saved = $derived(savedByFloor(results) - savedByFloor(results.slice(0, -1)));
  const lines = $derived(scoreLines(rules, result));
  const next = $derived(isLastRound ? null : rules.rounds[round]);
  let shown = $state(1);

  $effect(() => {
    if (shown >= lines.length) return;
    const timer = setTimeout(() => {
      if (!silent) playNotes(tallySound(shown));
      shown++;
    }, LINE_MS / speed);
    return () => clearTimeout(timer);
  });

  function labelOf(kind: ScoreLine['kind']): string {
    if (isCombo(kind)) {
      const { name, factor } = comboText(rules, kind);
      return `${name} ${factor}`;
    }
    const sponsor = look.current.sponsor?.name;
    const { score, cost } = rules;
    return {
      spent: say('spent'),
      secondsUsed: `${result.secondsUsed} s × ${cost?.perSecond}`,
      unranked: 'A failed run has no cost to rank',
      clear: 'Five slots filled',
      values: say('values'),
      credits: say('leftOver', {
        amount: formatMoney(result.remaining),
        rate: score.perCredit * creditsPerUnit()
      }),
      seconds: `${result.seconds} s left × ${score.perSecond}`,
      thriftyBonus: 'Thrifty bonus',
      timeout: isInexact(result)
        ? `${formatMoney(result.remaining)} left over: ${SLOT_COUNT} slots × ${score.timeoutPerSlot}`
        : `${result.slots.length} of ${SLOT_COUNT} slots × ${score.timeoutPerSlot}`,
      bust: `It cost ${formatMoney(bustBy?.price ?? 0)}, with ${formatMoney(result.remaining)} left`,
      sponsorPoints: sponsor ? `From ${sponsor}` : 'From the sponsor',
      pointDrains: `Point Drain × ${result.pointDrains}`
    }[kind];
  }
</script>

<section class="panel {result.outcome}" aria-label="Round {round} result">
  <h2><span class="label">Round {round}</span> {outcomeText(result)}</h2>
  <ol class="gear">
    {#each result.slots as { category, price, value }, at (at)}
      <li style:animation-delay="{at * 60}ms">
        <svg viewBox="-34 -44 68 88" aria-hidden="true"><ItemPicture {category} {price} /></svg>
        <small class="soft">worth</small>
        <b>{formatMoney(value)}</b>
      </li>
    {/each}
    {#if bustBy}
      <li class="too-dear" style:animation-delay="{result.slots.length * 60}ms">
        <svg viewBox="-34 -44 68 88" aria-hidden="true">
          <ItemPicture category={bustBy.category} price={bustBy.price} />
        </svg>
        <small>over by</small>
        <b>{formatMoney(bustBy.price - result.remaining)}</b>
      </li>
    {/if}
  </ol>
  <dl>
    {#each lines as { kind, total }, at (kind)}
      <div class={{ combo: isCombo(kind), told: at < shown }}>
        <dt>{labelOf(kind)}</dt>
        <dd class="display">
          {kind === 'unranked' ? '' : formatSigned(total - (lines[at - 1]?.total ?? 0))}
        </dd>
      </div>
    {/each}
  </dl>
  <p class="total">
    <span class="label">{rules.cost ? 'Cost' : 'Round score'}</span>
    <b>{scoreText(rules, lines[shown - 1].total)}</b>
  </p>
  {#if saved > 0}<p class="next">
      Your total stops at 0, which saves you {formatNumber(saved)}.
    </p>{/if}
  {@render note?.()}
  <p class="next soft">
    {next
      ? `Next: ${roundName(next)}, with ${formatMoney(next.budget)} to spend`
      : 'Next: your result'}
  </p>
  <i style:animation-duration="{CARD_TICKS / TICKS_PER_SECOND / speed}s"></i>
</section>

<style>
  section {
    --tone: var(--good);
    position: relative;
    display: grid;
    gap: min(0.6rem, 1.2 * var(--vh));
    width: min(21rem, 100vw - 1.5rem);
    padding: min(0.9rem, 2 * var(--vh)) 1rem;
    overflow: hidden;
    border: 2px solid var(--tone);
    background: radial-gradient(100% 40% at 50% 0, var(--deep), #0000) var(--panel);
    box-shadow: 0 0.5rem 3rem #000;
    animation: pop-in 0.25s var(--spring);
  }
  .bust {
    --tone: var(--bad);
  }
  .timeout {
    --tone: var(--gold);
  }
  h2,
  .total,
  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h2 {
    flex-direction: row-reverse;
    color: var(--tone);
    font-size: 1.7rem;
    text-transform: uppercase;
  }
  .gear {
    display: flex;
    justify-content: center;
  }
  li {
    display: grid;
    justify-items: center;
    width: 20%;
    animation: pop-in 0.3s var(--spring) backwards;
  }
  .too-dear {
    color: var(--bad);
  }
  svg {
    height: min(4rem, 11 * var(--vh));
  }
  small {
    font-size: max(12px, 0.7rem);
    line-height: 1.1;
  }
  dl div {
    font-size: 0.95rem;
    line-height: min(1.35rem, 4.4 * var(--vh));
    visibility: hidden;
  }
  dl .told {
    visibility: inherit;
    animation: rise-in 0.18s;
  }
  .combo {
    color: var(--gold);
    font-weight: 700;
  }
  .total {
    padding-top: 0.45rem;
    border-top: 1px solid var(--line);
  }
  .total b {
    font-size: 2.1rem;
    line-height: 0.9;
  }
  .next {
    font-size: max(12px, 0.85rem);
    text-align: center;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 0.25rem;
    background: var(--tone);
    animation: run-out linear;
  }
  @keyframes run-out {
    from {
      transform: translateX(-100%);
    }
  }
</style>
