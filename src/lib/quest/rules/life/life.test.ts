import { describe, expect, test } from 'vitest';
import { project } from '$lib/quest/rules/projection';
import { live, simulateLives, splitOf } from '$tests/support/lives';
import { EVENTS, FIRST_AGE, LATE_AGE, NO_SAVING, SURE_EVENTS, YEARS } from './assumptions';
import { afterAnswer, answersOf } from './events';
import { fateOf } from './fate';
import { startedLate, whatMatteredMost } from './hindsight';
import { newLife, scoreOf, worthOf } from './life';
import { afterYear, budgetOf } from './year';

/** A life of 18 whose first year ends with `event`. */
const facing = (event, pots = {}, more = {}) => ({
  ...newLife({ events: [event], market: [10], crash: -40, homeRate: 6 }),
  pots: splitOf(pots),
  ...more
});
const waiting = (event, pots) => facing(event, pots, { years: [{ monthly: 0, growth: 0 }] });

test('a seed gives one life, of twelve different events that fit their ages', () => {
  for (let seed = 0; seed < 300; seed++) {
    const { events } = fateOf(seed);
    expect(new Set(events).size).toBe(YEARS);
    expect(SURE_EVENTS.filter((id) => !events.includes(id))).toEqual([]);
    const ageFits = (id, year) =>
      EVENTS[id].ages[0] <= FIRST_AGE + year && FIRST_AGE + year <= EVENTS[id].ages[1];
    expect(events.every(ageFits)).toBe(true);
  }
  expect(fateOf(7)).toEqual(fateOf(7));
  expect(fateOf(7)).not.toEqual(fateOf(8));
});

describe('a year', () => {
  test('pays each pot its return, less its fees', () => {
    const split = splitOf({ fund: 1, sparplan: 2, bausparer: 4 });
    const { pots } = afterYear(facing('bike', { etf: 1000_00 }), { split, pocket: 0 });
    expect(pots).toEqual({
      fund: project(0, { monthly: 15_00, yearlyPercent: 1 }, 12),
      sparplan: project(0, { monthly: 30_00, yearlyPercent: 3 }, 12),
      etf: 1098_00,
      bausparer: project(0, { monthly: 60_00, yearlyPercent: 0.5 }, 12) - 160_00
    });
  });

  test('repays debt first, with at most half of what is spare', () => {
    const owing = (debt) => facing('bike', {}, { debt });
    expect(budgetOf(owing(5000_00))).toEqual({ repaid: 70_00, spare: 80_00 });
    expect(budgetOf(owing(300_00))).toEqual({ repaid: 30_00, spare: 120_00 });
    const after = afterYear(owing(300_00), { split: NO_SAVING, pocket: 0 });
    expect([after.debt, after.pots.fund]).toEqual([0, 42_43]);
  });

  test('with a crash hits only the ETF', () => {
    const life = afterYear(facing('crash', { etf: 1000_00 }), { split: NO_SAVING, pocket: 0 });
    expect([life.pots.etf, life.crashLoss]).toEqual([658_80, 439_20]);
    expect(afterAnswer(life, 'sell').pots).toEqual(splitOf({ fund: 652_21 }));
  });
});

describe('a bill', () => {
  test('that the fund covers costs nothing else', () => {
    const life = waiting('laptop', { fund: 800_00, etf: 50_00 });
    expect(answersOf(life)).toEqual(['pay']);
    expect(afterAnswer(life, 'pay')).toMatchObject({ pots: { fund: 0, etf: 50_00 }, joy: 0 });
  });

  test('that it does not costs joy, and fees or debt, and never opens the Bausparer', () => {
    const life = waiting('laptop', { fund: 400_00, sparplan: 100_00, bausparer: 900_00 });
    expect(afterAnswer(life, 'borrow')).toMatchObject({ debt: 400_00, joy: -10 });
    expect(afterAnswer(life, 'sell')).toMatchObject({
      pots: splitOf({ bausparer: 900_00 }),
      debt: 304_00,
      joy: -10
    });
  });
});

test('the Bausparer’s loan is worth something only to one who buys a home', () => {
  const life = waiting('home', { bausparer: 10_000_00 });
  // €15,000 over ten years costs €166.53 a month at 6%, and €138.02 at 2%.
  expect(afterAnswer(life, 'yes').loanSaving).toBe(3421_27);
  expect(afterAnswer(life, 'no').loanSaving).toBe(0);
  expect(answersOf(waiting('home', { bausparer: 9_999_99 }))).toEqual(['no']);
});

describe('looking back', () => {
  const fate = fateOf(1);

  test('the late starter has nothing until 25, and less at 30', () => {
    const { life, steps } = live(fate, splitOf({ fund: 3, sparplan: 3 }));
    const late = startedLate(fate, steps);
    expect(late.years.findIndex(({ monthly }) => monthly > 0)).toBe(LATE_AGE - FIRST_AGE);
    expect(worthOf(late)).toBeLessThan(worthOf(life));
  });

  test('one who never saved is told of the emergency fund', () => {
    const { life, steps } = live(fate, NO_SAVING);
    const whatIf = whatMatteredMost(fate, steps);
    expect(whatIf.change).toEqual({ more: 'fund' });
    expect(scoreOf(whatIf.life)).toBe(scoreOf(live(fate, splitOf({ fund: 1 })).life));
    expect(scoreOf(whatIf.life)).toBeGreaterThan(scoreOf(life));
  });
});

test('in simulation no product or split is best on most seeds, and having no fund hurts', () => {
  const figures = simulateLives(60, 2);
  expect(figures.commonestWinner).toBeLessThan(50);
  expect(figures.onePotWins).toBeLessThan(50);
  expect(figures.hoardingWins).toBe(0);
  for (const share of Object.values(figures.bestBesideFund)) expect(share).toBeLessThan(50);
  for (const share of Object.values(figures.bestBesideFund)) expect(share).toBeGreaterThan(0);
  for (const share of Object.values(figures.noFundHurts)) expect(share).toBeGreaterThan(75);
});
