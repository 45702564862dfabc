import { formatNumber } from '$lib/core/format';
import type { Match } from '$lib/thrifty/rules/showdown/match';
import { gameScore } from '$lib/thrifty/rules/score';
import { leaderOf, pointsOf } from '$lib/thrifty/rules/showdown/result';
import { houseCharacter, type Names } from './names';
import { matchResultText, winnerText } from './reasons';

export interface Heading {
  label: string;
  isFeat: boolean;
  score: number | string;
}

/** Only a match against the house has a score that counts, so any other leads with its points. */
export function matchHeading({ setup, results }: Match, names: Names): Heading {
  const winner = leaderOf(results);
  const isFeat = winner === 0 || (winner === 1 && !names[0].isYou);
  if (houseCharacter(setup))
    return { label: matchResultText(results, names), isFeat, score: gameScore(results) };
  const score = `${pointsOf(results, 0)} : ${pointsOf(results, 1)}`;
  return { label: winnerText(winner, names), isFeat, score };
}

/** What a score against the house is made of. */
export function scoreParts({ results }: Match): string {
  const power = results.reduce((sum, result) => sum + result.power, 0);
  const forWins = gameScore(results) - power;
  return forWins > 0
    ? `${formatNumber(power)} power + ${formatNumber(forWins)} for rounds won`
    : 'Your power, with no round won';
}
