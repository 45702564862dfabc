import type { Gear } from './round';
import { CATEGORIES, COMBOS, SLOT_COUNT, type Combo, type Tuning } from './tuning';

/** What the combos are judged on. */
export interface Basket {
  budget: number;
  remaining: number;
  seconds: number;
  slots: readonly Pick<Gear, 'category'>[];
}

/** How far a basket is from each combo, in credits, items or seconds. 0 means that it is met. */
export function comboGaps({ comboNeeds }: Tuning, basket: Basket): Record<Combo, number> {
  const counts = CATEGORIES.map(
    (category) => basket.slots.filter((gear) => gear.category === category).length
  );
  return {
    perfect: basket.remaining,
    balanced: Math.max(0, comboNeeds.categories - counts.filter(Boolean).length),
    specialist: Math.max(0, comboNeeds.ofOneCategory - Math.max(...counts)),
    speed: Math.max(0, comboNeeds.seconds - basket.seconds),
    thrifty: Math.max(0, Math.ceil(basket.budget / 2) - basket.remaining)
  };
}

export function combosMet(tuning: Tuning, basket: Basket): Combo[] {
  const gaps = comboGaps(tuning, basket);
  return COMBOS.filter((combo) => gaps[combo] === 0);
}

/** The combos that filling the empty slots could still earn, without help from a power-up. */
export function combosInReach(tuning: Tuning, basket: Basket): Combo[] {
  const gaps = comboGaps(tuning, basket);
  const empty = SLOT_COUNT - basket.slots.length;
  const dealt = Object.values(tuning.categories).filter(({ share }) => share > 0);
  const dearest = Math.max(...dealt.map(({ maxPrice }) => maxPrice));
  const cheapest = Math.min(...dealt.map(({ minPrice }) => minPrice));
  const atBest = tuning.mustSpendAll ? 0 : basket.remaining - empty * cheapest;
  const closable: Record<Combo, number> = {
    perfect: empty * dearest,
    balanced: dealt.length < tuning.comboNeeds.categories ? -1 : empty,
    specialist: empty,
    speed: 0,
    thrifty: atBest * 2 >= basket.budget ? 0 : -1
  };
  return COMBOS.filter((combo) => gaps[combo] <= closable[combo]);
}
