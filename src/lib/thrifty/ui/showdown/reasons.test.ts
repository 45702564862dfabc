import { expect, test } from 'vitest';
import { matchAgainstHouse } from '$lib/thrifty/players/showdown-bots';
import { createRound } from '$lib/thrifty/rules/round';
import { newestRules } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import { settleRound } from '$lib/thrifty/rules/showdown/result';
import { moneyLesson } from './money-lesson';
import { namesIn } from './names';
import { liveHint, matchResultText, situation, whyWon } from './reasons';

const RULES = newestRules('showdown');
const NAMES = namesIn(newSetup(0, { mode: 'showdown', rival: 'spender' }), {});

/** Each item is a price, or a price with its value and category. */
function side(items, { bank = 3000, outcome = 'timeout' } = {}) {
  const round = createRound(RULES, { ...RULES.rounds[0], budget: bank }, []);
  items.forEach((item, slot) => {
    const [price, value = price, category = 'shield'] = [item].flat();
    round.slots[slot] = { category, price, value };
    round.remaining -= price;
  });
  return { ...round, outcome };
}
const round = (own, rival, index = 0) => settleRound(own, rival, index);

test.each([
  [side([1500, 1400]), side([1000]), 'You spent 1,900 more than Rex did.'],
  [side([1500, [400, 600]]), side([1600]), 'You spent 300 more, and got more for the money too.'],
  [side([[1000, 1500]]), side([1200]), 'You got more for the money, with bargains.'],
  [side([[1000, 2000]]), side([1200]), 'You got more for the money, with a ×2.'],
  [side([[1800, 900]]), side([1000]), 'You lost too much on rip-offs.'],
  [
    side([400, 400, 400, 400, 400]),
    side([2200]),
    'You filled all five slots, and got Specialist ×1.5.'
  ],
  [side([1500], { outcome: 'bust' }), side([200]), 'You went bust, and a bust leaves no power.'],
  [side([900]), side([[600, 900]]), 'The power was equal, so the smaller spender won.'],
  [
    side([1800, 1800], { bank: 5000 }),
    side([1500, 1500]),
    'Saving paid: you spent 3,600, and Rex had only 3,000.'
  ],
  // Here 3,000 would have been enough, so the saving is not what won.
  [side([1800, 1800], { bank: 5000 }), side([1000]), 'You spent 2,600 more than Rex did.']
])('round %# is explained by its real cause', (own, rival, reason) => {
  expect(whyWon(RULES, round(own, rival), NAMES)).toBe(reason);
});

test('the line before a round says who can outspend whom', () => {
  const after = (winners, banks) => {
    const results = winners.map((winner, at) => ({ winner, worth: RULES.match.worths[at] }));
    return situation(RULES, results, banks, NAMES);
  };
  expect(after([0], [3000, 5000])).toBe('Rex saved, and can outspend you.');
  expect(after([1], [3600, 3100])).toBe('You saved, and can outspend Rex.');
  expect(after([0], [3200, 3000])).toMatch(/banks are close/);
  expect(after([0, 0, 0, 1], [5000, 3000])).toMatch(/worth nothing/);
  expect(after([0, 1, 1, 1], [5000, 3000])).toMatch(/match is decided/);
});

test.each([
  [{ power: 900, remaining: 1500 }, { power: 800, outcome: null }, 3, ''],
  [
    { power: 900, remaining: 1500 },
    { power: 800, outcome: 'cleared' },
    9,
    'You are ahead. Keep the rest!'
  ],
  [
    { power: 700, remaining: 1500 },
    { power: 800, outcome: 'cleared' },
    9,
    'Rex is done. Beat 800 for the round.'
  ],
  [{ power: 0, remaining: 2600 }, { power: 800, outcome: null }, 12, ''],
  [
    { power: 0, remaining: 2600 },
    { power: 800, outcome: null },
    5,
    'Spend 600 more, or it is lost.'
  ]
])('the hint in round %# is true', (own, rival, seconds, hint) => {
  expect(liveHint(RULES, { sides: [own, rival], seconds }, false, NAMES)).toBe(hint);
});

const won = (index) => round(side([1500, 1500]), side([1000, 1800]), index);
const lost = (index) => round(side([1000]), side([1500]), index);

test.each([
  [
    [won(0), round(side([1800], { outcome: 'bust' }), side([50]), 1)],
    /round 2 you spent 1,800 and then went bust/
  ],
  [[round(side([400]), side([300])), won(1)], /round 1 you kept too much, and lost 600/],
  [
    [round(side([1200, 1700]), side([1000])), round(side([3000]), side([[3000, 4500]]), 1)],
    /round 1 you spent 1,700 more than the win needed, and then lost round 2/
  ],
  [[won(0), won(1), round(side([1000]), side([1500]), 4)], /last round you left 2,000 unspent/],
  [[round(side([[1400, 700]]), side([800])), won(1)], /round 1 you paid 1,400 for rip-offs/],
  [[lost(0), won(1)], /No round stands out/]
])('match %# gets the right sentence on its money', (results, sentence) => {
  expect(moneyLesson(RULES, results, 0, NAMES[0])).toMatch(sentence);
});

test('no sentence about a simulated match holds a negative or missing number', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { results, setup } = matchAgainstHouse(newSetup(seed, { mode: 'showdown' }), 'novice');
    const names = namesIn(setup, {});
    const sentences = [
      ...results.map((result) => whyWon(RULES, result, names)),
      moneyLesson(RULES, results, 0, names[0]),
      matchResultText(results, names)
    ];
    expect(sentences.join(' ')).not.toMatch(/−|NaN|undefined|spent 0 more/);
  }
});
