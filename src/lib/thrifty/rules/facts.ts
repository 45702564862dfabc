import type { Game } from './game';
import { rulesetById, rulesetOf } from './ruleset';
import { gameScore } from './score';

/** What a replay comes to. A run keeps these, so that a board or a report need not play it. */
export interface GameFacts {
  score: number;
  ruleset: string;
  /** The first letter of each round's outcome, such as `ccbtc`. */
  outcomes: string;
}

export function factsOf({ setup, results }: Game): GameFacts {
  const outcomes = results.map(({ outcome }) => outcome[0]).join('');
  return { score: gameScore(results), ruleset: rulesetOf(setup).id, outcomes };
}

/** Where the score is a cost, a run that failed has none to rank. */
export function isRankable({ ruleset, outcomes }: GameFacts): boolean {
  return !rulesetById(ruleset).cost || /^c+$/.test(outcomes);
}
