// Showdown. Each side has a round of its own on the same drops, which the field's `step` moves on.
// What is added here is the bank between the rounds, and who wins them.
import { deriveSeed } from '$lib/core/random';
import { PACE } from '$lib/thrifty/rules/constants';
import { isOver, openRound, type Game, type RoundInputs } from '$lib/thrifty/rules/game';
import { createRound, type Move, type Round } from '$lib/thrifty/rules/round';
import type { Setup } from '$lib/thrifty/rules/setup';
import { step, type RoundEvent } from '$lib/thrifty/rules/step';
import { withPlainValues } from '$lib/thrifty/rules/versions/v2/deal';
import { matchRulesOf } from './power';
import { settleRound, SIDES, type MatchRound, type Side } from './result';

/** As a `Game`, it is the first side's, so it is stored, scored and ranked as any run is. */
export interface Match extends Game {
  results: MatchRound[];
  rivalRound: Round;
  rivalInputs: RoundInputs[];
}

/** Chooses one side's move for the coming tick. It is asked only while that side's round goes on. */
export type SidePlayer = (match: Match, side: Side) => Move;
export type Players = readonly [own: SidePlayer, rival: SidePlayer];

export const isMatch = (game: Game): game is Match => 'rivalRound' in game;
export const roundOf = (match: Match, side: Side): Round => (side ? match.rivalRound : match.round);
export const inputsOf = (match: Match, side: Side): RoundInputs[] =>
  side ? match.rivalInputs : match.inputs;
export const isRoundOver = ({ results, inputs }: Match): boolean =>
  results.length === inputs.length;

const noInputs = (): RoundInputs => ({ moves: [], actions: [] });

/** The deal depends on the seed alone, and not on either bank. */
function openRounds(setup: Setup, index: number, kept: number[]): Round[] {
  const { rules, spec, drops: dealt } = openRound(setup, index);
  const match = matchRulesOf(rules);
  const drops = withPlainValues(match, [...dealt], deriveSeed(setup.seed, index + 1));
  // With Assist the drops are slower, and so start as much earlier.
  const headStart = (match.headStartTicks * spec.ticks) / rules.rounds[index].ticks;
  return kept.map((credits) => ({
    ...createRound(rules, { ...spec, budget: Math.min(match.cap, credits + spec.budget) }, drops),
    fallClock: headStart * PACE.normal
  }));
}

export function startMatch(setup: Setup): Match {
  const [round, rivalRound] = openRounds(setup, 0, [0, 0]);
  return { setup, round, rivalRound, inputs: [noInputs()], rivalInputs: [noInputs()], results: [] };
}

export function startNextMatchRound(match: Match): void {
  const kept = SIDES.map((side) => roundOf(match, side).remaining);
  [match.round, match.rivalRound] = openRounds(match.setup, match.results.length, kept);
  for (const side of SIDES) inputsOf(match, side).push(noInputs());
}

/** Plays one tick for each side that is not done. Both choose before either moves. */
export function playMatchTick(
  match: Match,
  players: Players,
  events?: readonly [RoundEvent[], RoundEvent[]]
): void {
  const index = match.results.length;
  const { round, rivalRound } = match;
  const moves = [
    round.outcome ? null : players[0](match, 0),
    rivalRound.outcome ? null : players[1](match, 1)
  ];
  for (const side of SIDES) {
    const move = moves[side];
    if (move === null) continue;
    inputsOf(match, side)[index].moves.push(move);
    step(roundOf(match, side), move, events?.[side]);
  }
  if (round.outcome && rivalRound.outcome)
    match.results.push(settleRound(round, rivalRound, index));
}

export function playMatch(setup: Setup, players: Players): Match {
  const match = startMatch(setup);
  while (!isOver(match)) {
    if (isRoundOver(match)) startNextMatchRound(match);
    playMatchTick(match, players);
  }
  return match;
}
