import { EVENTS, NO_SAVING, PARTS, POCKET_MONEY, POTS } from '$lib/quest/rules/life/assumptions';
import { answersOf } from '$lib/quest/rules/life/events';
import { fateOf } from '$lib/quest/rules/life/fate';
import { eventOf, isOver, newLife, scoreOf } from '$lib/quest/rules/life/life';
import { afterStep } from '$lib/quest/rules/life/replay';

export const splitOf = (parts) => ({ ...NO_SAVING, ...parts });

/** Takes a treat that the fund covers, and a home. Keeps the raise, holds in the crash and takes no loan. */
function plainAnswer(life) {
  const { kind, cents } = EVENTS[eventOf(life)];
  if (kind === 'bill' || kind === 'home') return answersOf(life)[0];
  return kind === 'treat' && life.pots.fund >= cents ? 'yes' : 'no';
}

/** `plan` is a split, or gives one for the life so far. */
export function live(fate, plan, answerTo = plainAnswer) {
  let life = newLife(fate);
  const steps = [];
  while (!isOver(life)) {
    const step = eventOf(life)
      ? { answer: answerTo(life) }
      : { split: typeof plan === 'function' ? plan(life) : plan, pocket: POCKET_MONEY };
    steps.push(step);
    life = afterStep(life, step);
  }
  return { life, steps };
}

/** Every split in steps of `size` parts. */
export const everySplit = (size) =>
  POTS.reduce(
    (splits, pot) =>
      splits.flatMap((split) => {
        const left = PARTS - POTS.reduce((sum, other) => sum + split[other], 0);
        return Array.from({ length: left / size + 1 }, (_, at) => ({ ...split, [pot]: at * size }));
      }),
    [NO_SAVING]
  );

const PLANS = {
  'Spend it all': NO_SAVING,
  'Save it all': splitOf({ fund: 4, sparplan: 2, etf: 4 }),
  'Half into the emergency fund': splitOf({ fund: 5 }),
  'Half into the Sparplan': splitOf({ sparplan: 5 }),
  'Half into the ETF': splitOf({ etf: 5 }),
  'Half into the Bausparer': splitOf({ bausparer: 5 }),
  'Three tenths into the fund, two into the ETF': splitOf({ fund: 3, etf: 2 }),
  'Half into the fund up to €2,500, then into the ETF': ({ pots }) =>
    splitOf(pots.fund < 2_500_00 ? { fund: 5 } : { etf: 5 })
};

/** Lives the seeds from 0 up with each plan, and with every fixed split in steps of `size`. Shares are in percent. */
export function simulateLives(seeds, size) {
  const fates = Array.from({ length: seeds }, (_, seed) => fateOf(seed));
  const score = (fate, plan) => scoreOf(live(fate, plan).life);
  const share = (holds) => (100 * fates.filter(holds).length) / seeds;
  const bestOf = (fate, plans) => {
    const scores = plans.map((plan) => score(fate, plan));
    return plans[scores.indexOf(Math.max(...scores))];
  };

  const splits = everySplit(size);
  const winners = fates.map((fate) => bestOf(fate, splits));
  const besideFund = POTS.map((pot) => splitOf({ fund: 3, [pot]: pot === 'fund' ? 5 : 2 }));
  const bestBeside = fates.map((fate) => bestOf(fate, besideFund));
  const withoutFund = POTS.slice(1).map((pot) => splitOf({ [pot]: 5 }));
  return {
    meanScores: Object.fromEntries(
      Object.entries(PLANS).map(([name, plan]) => [
        name,
        Math.round(fates.reduce((sum, fate) => sum + score(fate, plan), 0) / seeds)
      ])
    ),
    splits: splits.length,
    commonestWinner: Math.max(...splits.map((split) => share((_, at) => winners[at] === split))),
    onePotWins: share((_, at) => POTS.filter((pot) => winners[at][pot] > 0).length === 1),
    hoardingWins: share((_, at) => POTS.reduce((sum, pot) => sum + winners[at][pot], 0) === PARTS),
    bestBesideFund: Object.fromEntries(
      POTS.map((pot, index) => [pot, share((_, at) => bestBeside[at] === besideFund[index])])
    ),
    noFundHurts: Object.fromEntries(
      POTS.slice(1).map((pot, at) => [
        pot,
        share((fate) => score(fate, withoutFund[at]) < score(fate, besideFund[at + 1]))
      ])
    )
  };
}
