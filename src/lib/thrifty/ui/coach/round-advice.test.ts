import { expect, test } from 'vitest';
import { CATEGORY_NAMES } from '$lib/thrifty/title-text';
import { item, powerUp } from '$tests/support/rounds';
import { roundAdvice } from './round-advice';

const weapon = item(1200, { category: 'weapon' });

test.each([
  [
    { drop: weapon, lostCombos: ['perfect', 'speed'] },
    false,
    'Buying the 1,200 Weapon cost 4,080 points: it gave up Perfect Budget and Speed Demon.'
  ],
  [{ drop: weapon }, true, 'After your earlier picks, buying the 1,200 Weapon cost 4,080 points.'],
  [
    { drop: weapon, credits: 450 },
    false,
    'Catching the 1,200 Weapon with only 450 left was a bust, and cost 4,080 points.'
  ],
  [{ drop: item(0), wasCaught: false }, true, 'Letting the free Utility fall cost 4,080 points.'],
  [{ drop: powerUp('budgetDrain') }, false, 'Catching the Budget Drain cost 4,080 points.']
])('puts a mistake in one sentence (%#)', (fields, byPar, sentence) => {
  const mistake = { wasCaught: true, cost: 4080, credits: 3000, lostCombos: [], ...fields };
  const review = { mistake, drops: [{ drop: mistake.drop, byPar }] };
  expect(roundAdvice(review, { score: 1 }, { score: 2 }, (kind) => CATEGORY_NAMES[kind])).toBe(
    sentence
  );
});
