import { expect, test } from 'vitest';
import { esportsWords } from '$lib/thrifty/subjects/esports/words';
import { CLASSIC, item, powerUp } from '$tests/support/rounds';
import { roundAdvice } from './round-advice';

const weapon = item(1200, { category: 'weapon' });

test.each([
  [
    { drop: weapon, lostCombos: ['perfect', 'speed'] },
    false,
    'You bought the 1,200 Weapon. That cost 4,080 points, because the best finish from there lacks Perfect Budget and Speed Demon.'
  ],
  [
    { drop: weapon },
    true,
    'You bought the 1,200 Weapon. That cost 4,080 points. Par took it too, but after other picks.'
  ],
  [
    { drop: weapon, choice: 'overspent' },
    false,
    'You caught the 1,200 Weapon with only 450 left, which was a bust. That cost 4,080 points.'
  ],
  [
    { drop: item(0), choice: 'missed' },
    true,
    'You let the free Utility fall. That cost 4,080 points.'
  ],
  [
    { drop: weapon, choice: 'rejected' },
    true,
    'You caught the 1,200 Weapon and rejected it. That cost 4,080 points.'
  ],
  [
    { drop: weapon, choice: 'ability' },
    false,
    'You destroyed the 1,200 Weapon. That cost 4,080 points. Par made other picks, and did not need it.'
  ],
  [
    { drop: powerUp('budgetDrain'), choice: 'poweredUp' },
    false,
    'You caught the Budget Drain. That cost 4,080 points.'
  ]
])('says what a mistake was, and what it cost (%#)', (fields, byPar, sentence) => {
  const mistake = { choice: 'bought', cost: 4080, lostCombos: [], ...fields };
  const byPlayer = ['bought', 'overspent', 'poweredUp'].includes(mistake.choice);
  const earlier = { drop: item(100), byPlayer: true, byPar: false };
  const review = { mistake, drops: [earlier, { drop: mistake.drop, byPlayer, byPar }] };
  expect(
    roundAdvice(
      review,
      { score: 1, remaining: 450 },
      { score: 2 },
      { rules: CLASSIC, itemName: (kind) => esportsWords().categories[kind] }
    )
  ).toBe(sentence);
});
