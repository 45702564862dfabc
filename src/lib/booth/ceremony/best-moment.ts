import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { roundNumber, ticksIn, type Game } from '$lib/thrifty/rules/game';

const LONGEST_TICKS = 10 * TICKS_PER_SECOND;

export interface BestMoment {
  round: number;
  score: number;
  /** The tick of the game at which it begins. It lasts until the round ends. */
  from: number;
}

/** The last seconds of the round that scored the most. */
export function bestMomentOf({ setup, inputs, results }: Game): BestMoment {
  const score = Math.max(...results.map((result) => result.score));
  const index = results.map((result) => result.score).lastIndexOf(score);
  // One tick in, because a replay that stops between two rounds is still in the earlier one.
  const intoRound = Math.max(1, inputs[index].moves.length - LONGEST_TICKS);
  return {
    round: roundNumber(setup, index),
    score,
    from: ticksIn(inputs.slice(0, index)) + intoRound
  };
}
