import { gameScore, type RoundResult } from './score';

/** The points that were not taken off, because the total never goes below 0. */
export function savedByFloor(results: readonly Pick<RoundResult, 'score'>[]): number {
  return gameScore(results) - results.reduce((sum, { score }) => sum + score, 0);
}
