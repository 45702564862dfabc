import type { RoundReview } from '$lib/thrifty/players/coach/review';
import type { RoundResult } from '$lib/thrifty/rules/score';

/** The place of the round with the costliest single choice, or else of the one furthest from par. */
export function lessonRound(
  reviews: RoundReview[],
  own: RoundResult[],
  par: RoundResult[]
): number {
  const costOf = (index: number): number => reviews[index].mistake?.cost ?? 0;
  const gapOf = (index: number): number => Math.abs(par[index].score - own[index].score);
  return [...own.keys()].sort((a, b) => costOf(b) - costOf(a) || gapOf(b) - gapOf(a))[0];
}
