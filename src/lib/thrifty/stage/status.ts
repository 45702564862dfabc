import { usesLeft } from '$lib/thrifty/rules/actions';
import { combosInReach } from '$lib/thrifty/rules/combos';
import { isOver, roundCount, roundNumber, ticksIn } from '$lib/thrifty/rules/game';
import {
  gearOf,
  openSlot,
  TIMED_EFFECTS,
  wholeSecondsLeft,
  type Drop,
  type Gear,
  type Round
} from '$lib/thrifty/rules/round';
import { gameScore, resultOf, type RoundResult } from '$lib/thrifty/rules/score';
import {
  TICKS_PER_SECOND,
  type Agent,
  type Combo,
  type PowerUp
} from '$lib/thrifty/rules/constants';
import type { GameRunner, Phase } from './game-runner';
import { nextToLand } from './near-miss';
import { COUNTDOWN_BEAT_TICKS, LOW_TIME_SECONDS } from './pacing';
import type { MatchStatus } from './showdown/status';

/** All that the page shows of a game. It changes about once a second. */
export interface Status {
  phase: Phase;
  paused: boolean;
  /** 3, 2 or 1 on the way back from a pause, otherwise 0. */
  countdown: number;
  /** From 1, as the rules list it. */
  round: number;
  /** 0 where they go on until one is failed. */
  rounds: number;
  isLastRound: boolean;
  /** The score is a cost, and there are no combos. */
  isCost: boolean;
  budget: number;
  remaining: number;
  /** Whole seconds, as the score counts them, and tenths once time is low. */
  clock: number;
  lowTime: boolean;
  slots: (Gear | null)[];
  openSlot: number;
  lockedSlot: number;
  combos: Combo[];
  /** `seconds` is 0 for one that lasts until it is used. */
  effects: { kind: PowerUp; seconds: number }[];
  results: RoundResult[];
  score: number;
  pauses: number;
  /** Ticks of play so far. A change in this alone is not reported. */
  tick: number;
  agent: Agent;
  usesLeft: number;
  held: Gear | null;
  bustBy: Gear | null;
  nextDrop?: NextDrop;
  /** Only in Showdown. */
  match?: MatchStatus;
}

export interface NextDrop {
  drop: Drop;
  /** From -2, far to the catcher's left, to 2. 0 is right above it. */
  side: number;
}

function nextDropOf(round: Round): NextDrop | undefined {
  const { catcher } = round.rules;
  const drop = nextToLand(round);
  const widths = drop ? (drop.x - round.catcherX) / catcher.width : 0;
  return (
    drop && { drop, side: Math.sign(widths) * Math.min(2, Math.floor(Math.abs(widths) / 0.8)) || 0 }
  );
}

export function statusOf(runner: GameRunner, withNextDrop = false): Status {
  const { game, phase, paused, pauses, countdownTicks } = runner;
  const { round, results, setup, inputs } = game;
  const { remaining, timers, rules, agent, held } = round;
  const { budget } = round.spec;
  const seconds = wholeSecondsLeft(round);
  const lowTime = seconds < LOW_TIME_SECONDS;
  const effects: Status['effects'] = TIMED_EFFECTS.filter((kind) => timers[kind] > 0).map(
    (kind) => ({ kind, seconds: Math.ceil(timers[kind] / TICKS_PER_SECOND) })
  );
  if (round.multiplier) effects.push({ kind: 'multiplier', seconds: 0 });
  return {
    phase,
    paused,
    countdown: Math.ceil(countdownTicks / COUNTDOWN_BEAT_TICKS),
    round: roundNumber(setup, inputs.length - 1),
    rounds: rules.endsOnFailure ? 0 : rules.rounds.length,
    isLastRound: inputs.length === roundCount(setup) || isOver(game),
    isCost: !!rules.cost,
    budget,
    remaining,
    clock: lowTime ? Math.floor((round.ticksLeft * 10) / TICKS_PER_SECOND) / 10 : seconds,
    lowTime,
    slots: [...round.slots],
    openSlot: openSlot(round),
    lockedSlot: round.lockedSlot,
    combos: round.outcome
      ? (results[inputs.length - 1]?.combos ?? [])
      : combosInReach(rules, { budget, remaining, seconds, slots: gearOf(round) }),
    effects: round.outcome ? [] : effects,
    results: [...results],
    score: rules.cost ? resultOf(round, 'cleared').score : gameScore(results),
    agent,
    usesLeft: usesLeft(round),
    held: held && { category: held.category, price: held.price, value: 0 },
    bustBy: round.bustBy,
    pauses,
    tick: ticksIn(inputs),
    nextDrop: withNextDrop ? nextDropOf(round) : undefined,
    match: runner.matchStatus?.()
  };
}
