import { instalment, project } from '$lib/quest/rules/projection';
import { BAUSPARER, ETF_YEARLY_FEE, JOY_PER_ROOT, PARTS, RATES, SPARE } from './assumptions';
import type { Pot } from './assumptions';
import { sumOf, type Life, type YearStep } from './life';

/** Amounts are kept to multiples of this, so that each part is a whole number of euros. */
const ROUND = PARTS * 100;

/** The coming year's months. Debt comes first, and takes up to half of what is spare. */
export function budgetOf({ outcomes, raise, debt }: Life): { repaid: number; spare: number } {
  const income = SPARE[outcomes.length] + raise;
  const rounds = Math.min(
    Math.ceil(instalment(debt, RATES.debt, 12) / ROUND),
    Math.floor(income / 2 / ROUND)
  );
  return { repaid: rounds * ROUND, spare: income - rounds * ROUND };
}

/** Each further euro brings less joy than the one before. */
export function joyOfYear(life: Life, { split, pocket }: YearStep): number {
  const living = (budgetOf(life).spare * (PARTS - sumOf(split))) / PARTS + pocket / 12;
  return Math.round(JOY_PER_ROOT * Math.sqrt(living / 100));
}

/** The rate that, paid month by month, changes a balance by `percent` in a year. */
const rateFor = (percent: number): number => 1200 * ((1 + percent / 100) ** (1 / 12) - 1);

/** Twelve months of saving and living. The year's event then waits for its answer. */
export function afterYear(life: Life, step: YearStep): Life {
  const { fate } = life;
  const year = life.years.length;
  const { repaid, spare } = budgetOf(life);
  const monthlyInto = (pot: Pot): number => (spare * step.split[pot]) / PARTS;
  const grown = (pot: Pot, yearlyPercent: number): number =>
    project(life.pots[pot], { monthly: monthlyInto(pot), yearlyPercent }, 12);

  const fee = Math.min(BAUSPARER.fee - life.bausparFeePaid, 12 * monthlyInto('bausparer'));
  const pots = {
    fund: grown('fund', RATES.fund),
    sparplan: grown('sparplan', RATES.sparplan),
    etf: grown('etf', rateFor(fate.market[year] - ETF_YEARLY_FEE)),
    bausparer: grown('bausparer', RATES.bausparer) - fee
  };
  const monthly = (spare * sumOf(step.split)) / PARTS;
  const growth = sumOf(pots) - sumOf(life.pots) - 12 * monthly;

  const crashLoss = fate.events[year] === 'crash' ? Math.round((pots.etf * -fate.crash) / 100) : 0;
  pots.etf -= crashLoss;
  // What the rounded instalments pay beyond the debt is not lost.
  const owed = project(life.debt, { monthly: -repaid, yearlyPercent: RATES.debt }, 12);
  pots.fund += Math.max(0, -owed);

  return {
    ...life,
    pots,
    debt: Math.max(0, owed),
    joy: life.joy + joyOfYear(life, step),
    bausparFeePaid: life.bausparFeePaid + fee,
    split: step.split,
    years: [...life.years, { monthly, growth }],
    crashLoss: life.crashLoss + crashLoss
  };
}
