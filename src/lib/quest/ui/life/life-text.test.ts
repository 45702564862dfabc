import { expect, test } from 'vitest';
import { NO_SAVING } from '$lib/quest/rules/life/assumptions';
import { afterAnswer } from '$lib/quest/rules/life/events';
import { newLife, sumOf } from '$lib/quest/rules/life/life';
import { afterYear } from '$lib/quest/rules/life/year';
import { withoutCents, newestEffects, returnsOf, stakeOf } from './life-text';

const facing = (event, pots) => ({
  ...newLife({ events: [event], market: [10], crash: -40, homeRate: 6 }),
  pots: { ...NO_SAVING, ...pots }
});

test('a crash year’s returns say that they came before the crash', () => {
  const year = (event) =>
    afterYear(facing(event, { etf: 1000_00 }), { split: NO_SAVING, pocket: 0 });
  expect(returnsOf(year('crash'))).toBe('returns before the crash +€98');
  expect(stakeOf(year('crash'))).toContain('loses €439');
  expect(returnsOf(year('bike'))).toBe('returns after fees +€98');
});

test('a bill’s listed parts add up to the blow in the fight', () => {
  const life = afterAnswer(facing('laptop', { fund: 478_70, sparplan: 900_00 }), 'sell');
  expect(newestEffects(life).slice(0, 3)).toEqual([
    '€479 from your fund',
    '€321 from other savings',
    '€13 in fees'
  ]);
  expect(withoutCents(life.outcomes[0]).taken.sparplan).toBe(334_00);
});

test('whatever the cents, the shown parts are whole euros that add up to the bill', () => {
  for (let at = 0; at < 500; at++) {
    const pots = { fund: at * 1_50, sparplan: (at * 77_31) % 500_00, etf: (at * 31_07) % 400_00 };
    const [exact] = afterAnswer(facing('laptop', pots), 'sell').outcomes;
    const { taken, fees, borrowed } = withoutCents(exact);
    expect(sumOf(taken) - fees + borrowed).toBe(800_00);
    const parts = [...Object.values(taken), fees, borrowed];
    expect(parts.filter((cents) => cents < 0 || cents % 100)).toEqual([]);
  }
});
