import { ACTIONS, type Input } from '$lib/thrifty/rules/actions';
import { copyRound, type Drop, type Round } from '$lib/thrifty/rules/round';
import { meritOf } from '$lib/thrifty/rules/ruleset';
import { resultOf, type RoundResult } from '$lib/thrifty/rules/score';
import { step, type RoundEvent } from '$lib/thrifty/rules/step';
import { bestBaskets } from './baskets';
import { routeFor } from './route';

/** A way to finish a round, as the rules played it. */
export interface Playthrough {
  inputs: Input[];
  caught: Drop[];
  result: RoundResult;
}

/** At an effort of 1. */
const BASKETS_TRIED = 40;
const BRANCHES_KEPT = 4;

/** What the player has got for good: not what is only being held, nor what an ability did. */
export const catchesIn = (events: RoundEvent[]): Drop[] =>
  events.flatMap((event) =>
    event.type === 'held' || event.type === 'rejected' || event.type === 'ability' ? [] : event.drop
  );

/** Plays `wanted` from `start`, standing still if it runs out. With `approves`, nothing is left held. */
export function playThrough(start: Round, wanted: Input[], approves = false): Playthrough {
  const round = copyRound(start);
  const events: RoundEvent[] = [];
  const inputs: Input[] = [];
  while (!round.outcome) {
    const input = wanted[inputs.length] ?? 0;
    const isDue = approves && round.held && round.holdTicks > 1 && typeof input === 'number';
    inputs.push(isDue ? { move: input, kind: ACTIONS.approve, target: 0 } : input);
    step(round, inputs[inputs.length - 1], events);
  }
  return { inputs, caught: catchesIn(events), result: resultOf(round, round.outcome) };
}

/**
 * The best finish found from where `round` stands, and never worse than `known`. It routes the
 * most hopeful baskets in turn, until none is left that could do better or the effort is spent.
 */
export function bestPlaythrough(round: Round, known: Playthrough, effort = 1): Playthrough {
  const merit = ({ result }: Playthrough): number => meritOf(round.rules, result.score);
  let best = known;
  for (const basket of bestBaskets(round, merit(known), BASKETS_TRIED * effort)) {
    if (basket.bestCase <= merit(best)) break;
    const moves = routeFor(round, basket, BRANCHES_KEPT * effort);
    const found = moves && playThrough(round, moves, true);
    if (found && merit(found) > merit(best)) best = found;
  }
  return best;
}
