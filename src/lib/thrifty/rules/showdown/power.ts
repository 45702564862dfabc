import { comboGaps } from '$lib/thrifty/rules/combos';
import { SLOT_COUNT } from '$lib/thrifty/rules/constants';
import type { MatchRules, ModeRules } from '$lib/thrifty/rules/mode-rules';
import { gearOf, type Gear, type Round } from '$lib/thrifty/rules/round';

export type PowerCombo = 'balanced' | 'specialist';
export type Value = 'bargain' | 'fair' | 'ripOff';

export const matchRulesOf = (rules: ModeRules): MatchRules => rules.match as MatchRules;

/** The most that is worth keeping, because the next income fills the bank from there. */
export const mostToKeep = (rules: ModeRules): number =>
  matchRulesOf(rules).cap - rules.rounds[0].budget;

/** Of an item as it falls. In a slot, its value may have been doubled. */
export function valueOf({ price, value }: Gear): Value {
  return value > price ? 'bargain' : value < price ? 'ripOff' : 'fair';
}

/** Five items cannot make both combos. */
export function comboOf(
  rules: ModeRules,
  gear: readonly Pick<Gear, 'category'>[]
): PowerCombo | null {
  if (gear.length < SLOT_COUNT) return null;
  const gaps = comboGaps(rules, { slots: gear, budget: 0, remaining: 0, seconds: 0 });
  return gaps.specialist === 0 ? 'specialist' : gaps.balanced === 0 ? 'balanced' : null;
}

export const valueIn = (gear: readonly Gear[]): number =>
  gear.reduce((sum, { value }) => sum + value, 0);

export function powerOfGear(rules: ModeRules, gear: readonly Gear[]): number {
  const combo = comboOf(rules, gear);
  return Math.floor((valueIn(gear) * (combo ? rules.comboTenths[combo] : 10)) / 10);
}

/** A side's power so far. A bust leaves it none. */
export const powerOf = (round: Round): number =>
  round.outcome === 'bust' ? 0 : powerOfGear(round.rules, gearOf(round));

export const spentIn = ({ spec, remaining }: Round): number => spec.budget - remaining;
