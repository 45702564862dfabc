import { expect, test } from 'vitest';
import { CATEGORY_NAMES } from '$lib/thrifty/first-words';
import { item, powerUp } from '$tests/support/rounds';
import { lessonOf } from './lesson';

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
])('puts a slip in one sentence (%#)', (fields, byPar, sentence) => {
  const slip = { wasCaught: true, cost: 4080, credits: 3000, lostCombos: [], ...fields };
  const review = { slip, stops: [{ drop: slip.drop, byPar }] };
  expect(lessonOf(review, { score: 1 }, { score: 2 }, (kind) => CATEGORY_NAMES[kind])).toBe(
    sentence
  );
});
