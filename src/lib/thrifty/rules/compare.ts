import type { Game } from './game';
import type { ModeRules } from './mode-rules';
import { meritOf } from './ruleset';
import { gameScore, type RoundResult } from './score';

/** How far `own` is ahead of `other`, whichever way the mode counts. */
export function leadOver(rules: ModeRules, own: RoundResult[], other: RoundResult[]): number {
  return meritOf(rules, gameScore(own) - gameScore(other));
}

/** Rounded down, so that 100 means that par was matched. */
export function percentOfPar({ round, results }: Game, par: Game): number {
  const [own, best] = [results, par.results].map(gameScore);
  const { cost } = round.rules;
  if (!cost) return Math.floor((100 * own) / Math.max(1, best));
  return own === cost.unranked ? 0 : Math.floor((100 * Math.max(1, best)) / Math.max(1, own));
}
