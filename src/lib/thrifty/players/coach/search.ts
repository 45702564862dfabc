import { copyRound, type Drop, type Move, type Round } from '$lib/thrifty/rules/round';
import { resultOf, type RoundResult } from '$lib/thrifty/rules/score';
import { step, type RoundEvent } from '$lib/thrifty/rules/step';
import { bestBaskets } from './baskets';
import { routeFor } from './route';

/** A way to finish a round, as the rules played it. */
export interface Line {
  moves: Move[];
  caught: Drop[];
  result: RoundResult;
}

/** At an effort of 1. */
const BASKETS_TRIED = 40;
const BRANCHES_KEPT = 4;

/** Plays `moves` from `start`, standing still if they run out. */
export function lineOf(start: Round, wanted: Move[]): Line {
  const round = copyRound(start);
  const events: RoundEvent[] = [];
  const moves: Move[] = [];
  while (!round.outcome) {
    moves.push(wanted[moves.length] ?? 0);
    step(round, moves[moves.length - 1], events);
  }
  return { moves, caught: events.map(({ drop }) => drop), result: resultOf(round, round.outcome) };
}

/**
 * The best finish found from where `round` stands, and never worse than `known`. It routes the
 * most hopeful baskets in turn, until none is left that could do better or the effort is spent.
 */
export function bestLine(round: Round, known: Line, effort = 1): Line {
  let best = known;
  for (const basket of bestBaskets(round, known.result.score, BASKETS_TRIED * effort)) {
    if (basket.hope <= best.result.score) break;
    const moves = routeFor(round, basket, BRANCHES_KEPT * effort);
    const line = moves && lineOf(round, moves);
    if (line && line.result.score > best.result.score) best = line;
  }
  return best;
}
