import type { GameFacts } from '$lib/thrifty/rules/facts';
import { MODES, type Mode, type Sponsorship } from '$lib/thrifty/rules/setup';

export interface RulesetParts {
  mode: Mode;
  isAssisted: boolean;
  sponsor: Sponsorship | null;
  /** False for rounds taken out of a game, as in a retry. */
  isWhole: boolean;
}

/** Reads back what `rulesetOf` wrote. */
export function partsOf(ruleset: string): RulesetParts {
  const parts = ruleset.split('-');
  const has = (start: string): boolean => parts.some((part) => part.startsWith(start));
  const [, rate, reward, points] = /sponsor(\d+)(\D+)(\d+)/.exec(ruleset) ?? [];
  return {
    mode: MODES.find((mode) => mode === parts[1]) ?? MODES[0],
    isAssisted: has('assist'),
    sponsor: rate
      ? { rate: Number(rate), reward: reward as Sponsorship['reward'], points: Number(points) }
      : null,
    isWhole: !has('skip') && !has('limit')
  };
}

export const isLowestBest = (ruleset: string): boolean => ruleset.split('-', 2)[1] === 'eco';

/** A failed Eco Speed Run has no cost to rank. */
export const isRankable = ({ ruleset, outcomes }: GameFacts): boolean =>
  outcomes === 'c' || !isLowestBest(ruleset);
