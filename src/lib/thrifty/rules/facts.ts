import type { Game } from './game';
import { gameScore } from './score';
import { rulesetOf } from './setup';

/** What a replay comes to. A run keeps these, so that a board or a report need not play it. */
export interface GameFacts {
  score: number;
  ruleset: string;
  /** The first letter of each round's outcome, such as `ccbtc`. */
  outcomes: string;
}

export function factsOf({ setup, results }: Game): GameFacts {
  const outcomes = results.map(({ outcome }) => outcome[0]).join('');
  return { score: gameScore(results), ruleset: rulesetOf(setup), outcomes };
}
