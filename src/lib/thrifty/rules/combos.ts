import type { ModeRules } from './mode-rules';
import type { Gear } from './round';
import { CATEGORIES, COMBOS, SLOT_COUNT, type Combo } from './constants';

/** What the combos are judged on. */
export interface ComboFacts {
  budget: number;
  remaining: number;
  seconds: number;
  slots: readonly Pick<Gear, 'category'>[];
}

/** How far a basket is from each combo, in credits, items or seconds. 0 means that it is met. */
export function comboGaps({ comboNeeds }: ModeRules, facts: ComboFacts): Record<Combo, number> {
  const counts = CATEGORIES.map(
    (category) => facts.slots.filter((gear) => gear.category === category).length
  );
  return {
    perfect: facts.remaining,
    balanced: Math.max(0, comboNeeds.categories - counts.filter(Boolean).length),
    specialist: Math.max(0, comboNeeds.ofOneCategory - Math.max(...counts)),
    speed: Math.max(0, comboNeeds.seconds - facts.seconds),
    thrifty: Math.max(0, Math.ceil(facts.budget / 2) - facts.remaining)
  };
}

export function combosMet(rules: ModeRules, facts: ComboFacts): Combo[] {
  const gaps = comboGaps(rules, facts);
  return COMBOS.filter((combo) => gaps[combo] === 0);
}

/** The combos that filling the empty slots could still earn, without help from a power-up. */
export function combosInReach(rules: ModeRules, facts: ComboFacts): Combo[] {
  const gaps = comboGaps(rules, facts);
  const empty = SLOT_COUNT - facts.slots.length;
  const dealt = Object.values(rules.categories).filter(({ share }) => share > 0);
  const dearest = Math.max(...dealt.map(({ maxPrice }) => maxPrice));
  const cheapest = Math.min(...dealt.map(({ minPrice }) => minPrice));
  const atBest = rules.mustSpendAll ? 0 : facts.remaining - empty * cheapest;
  const closable: Record<Combo, number> = {
    perfect: empty * dearest,
    balanced: dealt.length < rules.comboNeeds.categories ? -1 : empty,
    specialist: empty,
    speed: 0,
    thrifty: atBest * 2 >= facts.budget ? 0 : -1
  };
  return COMBOS.filter((combo) => gaps[combo] <= closable[combo]);
}
