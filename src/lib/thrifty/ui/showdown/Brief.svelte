<!-- Before a round: what it is worth, both banks, and one line on what they mean. -->
<script lang="ts">
  import { plural } from '$lib/core/format';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import type { Character } from '$lib/thrifty/rules/constants';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import { matchRulesOf } from '$lib/thrifty/rules/showdown/power';
  import type { MatchRound } from '$lib/thrifty/rules/showdown/result';
  import { BRIEF_TICKS, FIRST_BRIEF_TICKS } from '$lib/thrifty/stage/showdown/pacing';
  import type { Status } from '$lib/thrifty/stage/status';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import type { Names } from './names';
  import { capWarning, situation } from './reasons';
  import { personalities } from './rival-lines';
  import RivalFace from './RivalFace.svelte';
  import TimedCard from './TimedCard.svelte';

  interface Props {
    status: Status;
    rules: ModeRules;
    names: Names;
    character: Character | null;
    /** How to steer, for those who play. */
    controls: string;
    speed: number;
  }

  let { status, rules, names, character, controls, speed }: Props = $props();

  const { round, isLastRound } = $derived(status);
  const { worths, cap } = $derived(matchRulesOf(rules));
  const income = $derived(rules.rounds[0].budget);
  const banks = $derived(status.match?.sides.map(({ bank }) => bank) ?? []);
  const [goal, tip] = $derived(MODE_TEXT.showdown.intro(rules));
</script>

<TimedCard
  label="Before round {round}"
  tone="var(--gold)"
  ticks={(round === 1 ? FIRST_BRIEF_TICKS : BRIEF_TICKS) / speed}
>
  {#if round === 1 && character}
    <div class="rival">
      <RivalFace {character} />
      <p><b>vs {names[1].name}</b> <span class="soft">{personalities()[character].habit}</span></p>
    </div>
  {/if}
  <h2>
    {isLastRound ? 'The final' : `Round ${round}`}
    <span>{plural(worths[round - 1], ['# point', '# points'])}</span>
  </h2>
  {#if round === 1}
    <p class="line display">{goal}<br /><span>{tip}</span></p>
    <p class="soft">
      <span>Each side gets {formatMoney(income)} a round, and can hold {formatMoney(cap)}.</span><br
      />{controls}
    </p>
  {:else}
    <ul>
      {#each banks as bank, side (side)}
        <li style:--side={side ? 'var(--rival)' : 'var(--own)'}>
          <span class="stack" style:height="{(bank / cap) * 100}%">
            <i style:height="{((bank - income) / bank) * 100}%"></i>
          </span>
          <span class="display name">{names[side].name}</span>
          <b>{formatMoney(bank)}</b>
          <span class="saved">
            {bank > income ? `${formatMoney(bank - income)} of it saved` : 'nothing saved'}
          </span>
        </li>
      {/each}
    </ul>
    <p class="line display">{situation(rules, status.results as MatchRound[], banks, names)}</p>
    {#if names[0].isYou && !isLastRound && banks[0] - income >= (cap - income) / 2}
      <p class="soft">{capWarning(rules, banks[0])}</p>
    {/if}
  {/if}
</TimedCard>

<style>
  .rival {
    display: grid;
    grid-template-columns: min(4.8rem, 15 * var(--vh)) 1fr;
    align-items: center;
    gap: 0.7rem;
    text-align: left;
  }
  .rival b {
    display: block;
    color: var(--rival);
    font-size: 1.7rem;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-size: 1.5rem;
    text-transform: uppercase;
  }
  h2 span,
  .line span {
    color: var(--gold);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: min(0.5rem, 1 * var(--vh)) 0.2rem min(0.4rem, 1 * var(--vh)) 1.1rem;
    overflow: hidden;
    border-radius: 0.5rem;
    background: var(--wash);
  }
  .stack {
    position: absolute;
    inset: auto auto 0 0;
    width: 0.9rem;
    background: var(--side);
  }
  .stack i {
    display: block;
    background: var(--gold);
  }
  .name {
    overflow: hidden;
    color: var(--side);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li b {
    font-size: min(2rem, 7 * var(--vh));
  }
  .saved,
  .soft {
    font-size: max(12px, 0.85rem);
  }
  .line {
    font-size: 1.15rem;
    line-height: 1.2;
  }
</style>
