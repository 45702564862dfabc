<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COIN_ART } from '$lib/thrifty/art/jersey';
  import { SLOT_COUNT } from '$lib/thrifty/rules/constants';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import { matchRulesOf } from '$lib/thrifty/rules/showdown/power';
  import { pointsOf, type MatchRound } from '$lib/thrifty/rules/showdown/result';
  import type { MatchStatus } from '$lib/thrifty/stage/showdown/status';
  import type { Status } from '$lib/thrifty/stage/status';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import Art from '$lib/ui/Art.svelte';
  import type { Names } from './names';
  import RoundPips from './RoundPips.svelte';
  import TugBar from './TugBar.svelte';

  interface Props {
    status: Status;
    match: MatchStatus;
    rules: ModeRules;
    names: Names;
    hint: string;
    isSplit: boolean;
    buttons: Snippet;
  }

  let { status, match, rules, names, hint, isSplit, buttons }: Props = $props();

  const LOW_SECONDS = 5;
  const results = $derived(status.results as MatchRound[]);
  const isLow = $derived(status.phase === 'play' && match.seconds <= LOW_SECONDS);
</script>

<!-- It changes too often for a translator to keep up. -->
<header class={{ split: isSplit }} translate="no">
  <div class="points">
    <b role="img" aria-label="Points: {pointsOf(results, 0)} to {pointsOf(results, 1)}">
      <span>{pointsOf(results, 0)}</span>:<span>{pointsOf(results, 1)}</span>
    </b>
    <RoundPips worths={matchRulesOf(rules).worths} {results} round={status.round} {names} />
  </div>
  <b class={['clock', { low: isLow }]} role="timer" aria-label="Seconds left">{match.seconds}</b>
  <div class="buttons">{@render buttons()}</div>
  <TugBar sides={match.sides} {names} />
  {#each match.sides as { remaining, gear, hasMultiplier }, side (side)}
    <p class={['side display', side ? 'rival' : 'own']}>
      <span class="name">{names[side].name}</span>
      <span class="bank">
        <svg viewBox="-10 -10 20 20" role="img" aria-label="Bank"><Art layers={COIN_ART} /></svg>
        {formatMoney(remaining)}
      </span>
      <span class="slots" role="img" aria-label="{gear.length} of {SLOT_COUNT} slots filled">
        {#each { length: SLOT_COUNT }, slot (slot)}
          <i class={{ filled: slot < gear.length, doubled: hasMultiplier && slot === gear.length }}
          ></i>
        {/each}
      </span>
    </p>
  {/each}
  {#if !isSplit}{#key hint}<p class="hint display">{hint}</p>{/key}{/if}
</header>

<style>
  header {
    grid-area: hud;
    display: grid;
    grid-template:
      'points points clock buttons' auto
      'tug tug tug tug' auto
      'own rival rival rival' auto
      'hint hint hint hint' 1rem / calc(50% - 0.15rem) 0 1fr auto;
    align-content: space-evenly;
    align-items: center;
    gap: 0.15rem 0.3rem;
    padding: 0.15rem 0.5rem 0.1rem;
  }
  .points {
    grid-area: points;
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .points b {
    padding-top: 0.1em;
    font-size: 1.6rem;
    white-space: nowrap;
  }
  .points span {
    color: var(--own);
  }
  .points span + span {
    color: var(--rival);
  }
  .clock {
    grid-area: clock;
    padding-top: 0.1em;
    font-size: 1.6rem;
    text-align: center;
  }
  .low {
    color: var(--bad);
    animation: throb 0.5s infinite alternate;
  }
  .buttons {
    grid-area: buttons;
    display: flex;
    gap: 0.3rem;
  }
  .side {
    --tone: var(--own);
    grid-area: own;
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    white-space: nowrap;
  }
  .rival {
    --tone: var(--rival);
    grid-area: rival;
    flex-direction: row-reverse;
  }
  .name {
    overflow: hidden;
    color: var(--tone);
    text-overflow: ellipsis;
  }
  /* Left and Right are longer than a name in some languages. */
  .split .side {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .bank,
  .slots {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.13em;
  }
  svg {
    width: 0.95em;
    margin-top: -0.15em;
  }
  i {
    width: 0.45em;
    height: 0.75em;
    margin-top: -0.15em;
    border: 1px solid var(--tone);
    border-radius: 0.1em;
  }
  .filled {
    background: var(--tone);
  }
  .doubled {
    border-color: var(--gold);
    box-shadow: 0 0 0.3em var(--gold);
  }
  .hint {
    grid-area: hint;
    color: var(--gold);
    font-size: 0.95rem;
    text-align: center;
    animation: pop-in 0.25s var(--spring);
  }

  @media (min-aspect-ratio: 6/5) {
    header:not(.split) {
      --tug: min(1.3rem, 2vw);
      --pip: min(1.05rem, 1.9vw);
      grid-template: 'points' 'clock' 'tug' 'own' 'rival' 'hint' auto / minmax(0, 1fr);
      align-content: start;
      gap: min(0.8rem, 1.6 * var(--vh));
      padding: 0.9rem 0.9rem 0;
    }
    header:not(.split) .points {
      justify-content: space-between;
    }
    header:not(.split) .clock {
      padding-top: 0.15em;
      border-radius: var(--radius);
      background: var(--wash);
      font-size: min(3.2rem, 8.5 * var(--vh));
    }
    header:not(.split) .side {
      flex-direction: row;
      font-size: min(1.35rem, 2.4vw);
    }
    header:not(.split) .name {
      flex: 1;
    }
    header:not(.split) .buttons {
      position: absolute;
      top: 0.7rem;
      right: 0.9rem;
      grid-area: auto;
    }
    .hint {
      font-size: min(1.2rem, 2.4vw);
    }
    .split {
      grid-template: 'points clock buttons' auto 'own tug rival' auto / 1fr 1.3fr 1fr;
      gap: 0 0.8rem;
      padding-bottom: 0.3rem;
    }
    .split .buttons {
      justify-self: end;
    }
    .split .side {
      font-size: 1.25rem;
    }
  }
</style>
