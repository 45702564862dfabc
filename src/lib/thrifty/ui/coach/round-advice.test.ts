import { expect, test } from 'vitest';
import { CATEGORY_NAMES } from '$lib/thrifty/title-text';
import { CLASSIC, item, powerUp } from '$tests/support/rounds';
import { roundAdvice } from './round-advice';

const weapon = item(1200, { category: 'weapon' });

test.each([
  [
    { drop: weapon, lostCombos: ['perfect', 'speed'] },
    false,
    'You bought the 1,200 Weapon. That cost 4,080 points, as it gave up Perfect Budget and Speed Demon.'
  ],
  [
    { drop: weapon },
    true,
    'You bought the 1,200 Weapon. That cost 4,080 points. Par did the same, but after other picks.'
  ],
  [
    { drop: weapon, credits: 450 },
    false,
    'You caught the 1,200 Weapon with only 450 left, which was a bust. That cost 4,080 points.'
  ],
  [
    { drop: item(0), wasCaught: false },
    true,
    'You let the free Utility fall. That cost 4,080 points.'
  ],
  [{ drop: powerUp('budgetDrain') }, false, 'You caught the Budget Drain. That cost 4,080 points.']
])('says what a mistake was, and what it cost (%#)', (fields, byPar, sentence) => {
  const mistake = { wasCaught: true, cost: 4080, credits: 3000, lostCombos: [], ...fields };
  const review = { mistake, drops: [{ drop: mistake.drop, byPar }] };
  expect(
    roundAdvice(
      review,
      { score: 1 },
      { score: 2 },
      { rules: CLASSIC, itemName: (kind) => CATEGORY_NAMES[kind] }
    )
  ).toBe(sentence);
});
