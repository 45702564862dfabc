// Frozen, like all of this folder: stored replays depend on it, and the corpus test pins it.
import { FIELD, px, ticksFor } from '$lib/thrifty/rules/constants';
import type { ModeRules, RoundSpec } from '$lib/thrifty/rules/mode-rules';

function round(
  name: string,
  budget: number,
  seconds: number,
  fall: number,
  gap: number,
  powerUpShare: number
): RoundSpec {
  return {
    name,
    budget,
    ticks: ticksFor(seconds),
    fall: px(fall),
    gap: ticksFor(gap),
    powerUpShare
  };
}

const classic: ModeRules = {
  dealer: 'v1',
  best: 'highest',
  canWinPrize: true,
  ranks: {
    grades: [
      { grade: 'S', title: 'Thrift Master', from: 35000 },
      { grade: 'A', title: 'Budget Boss', from: 30000 },
      { grade: 'B', title: 'Smart Shopper', from: 25000 },
      { grade: 'C', title: 'Bargain Hunter', from: 20000 },
      { grade: 'D', title: 'Penny Pincher', from: 15000 },
      { grade: 'F', title: 'Big Spender', from: 0 }
    ],
    stars: [45000, 55000, 65000]
  },
  field: FIELD,
  catcher: { width: px(88), crossingTicks: ticksFor(1.5) },
  drop: {
    itemWidth: px(60),
    powerUpWidth: px(80),
    height: px(76),
    generousHitboxPercent: 112,
    lanePercent: { min: 10, max: 90 },
    easeTicks: ticksFor(0.4)
  },
  leadTicks: ticksFor(1.25),
  powerUpFreeTicks: ticksFor(3),
  assistPercent: 150,
  priceStep: 50,
  variancePercent: { min: 80, max: 120 },
  rounds: [
    round('Pistol', 4500, 30, 2, 1.2, 20),
    round('Eco', 4000, 28, 3.5, 1, 22),
    round('Bonus', 3500, 26, 5, 0.9, 24),
    round('Force', 3000, 24, 6.5, 0.8, 26),
    round('Championship', 2500, 22, 8, 0.7, 30)
  ],
  categories: {
    weapon: { minPrice: 500, maxPrice: 1500, share: 30, valueTenths: 10 },
    shield: { minPrice: 300, maxPrice: 800, share: 25, valueTenths: 11 },
    utility: { minPrice: 200, maxPrice: 600, share: 25, valueTenths: 12 },
    premium: { minPrice: 1000, maxPrice: 1800, share: 15, valueTenths: 9 },
    bonus: { minPrice: 0, maxPrice: 100, share: 5, valueTenths: 20 }
  },
  powerUps: {
    slowMotion: { weight: 16, amount: ticksFor(5) },
    budgetBoost: { weight: 12, amount: 500 },
    hint: { weight: 12, amount: ticksFor(4) },
    timeFreeze: { weight: 8, amount: ticksFor(3) },
    multiplier: { weight: 12, amount: 2 },
    budgetDrain: { weight: 15, amount: 300 },
    speedUp: { weight: 11, amount: ticksFor(4) },
    slotLock: { weight: 7, amount: ticksFor(5) },
    pointDrain: { weight: 7, amount: 200 },
    spree: { weight: 0, amount: 5 },
    haste: { weight: 0, amount: ticksFor(8) },
    vision: { weight: 0, amount: ticksFor(8) },
    magnet: { weight: 0, amount: ticksFor(5) }
  },
  score: {
    clear: 500,
    perCredit: 2,
    perSecond: 30,
    thriftyBonus: 200,
    timeoutPerSlot: 100,
    bust: -500
  },
  comboTenths: { perfect: 20, balanced: 12, specialist: 15, speed: 13, thrifty: 14 },
  comboNeeds: { categories: 3, ofOneCategory: 4, seconds: 15 }
};

const { rounds, categories, powerUps, ranks } = classic;
const NOT_DEALT = { share: 0 };
const SURVIVAL_ROUNDS = 99;

type Changes<Table> = { [Key in keyof Table]?: Partial<Table[Key]> };

function changed<Table extends object>(table: Table, changes: Changes<Table>): Table {
  const rows = Object.entries(table).map(([key, row]) => [
    key,
    { ...row, ...changes[key as keyof Table] }
  ]);
  return Object.fromEntries(rows);
}

/** The ranks are set for Classic's budgets and rounds, so a mode has them only if it asks. */
function variant(changes: Partial<ModeRules>): ModeRules {
  return { ...classic, ranks: null, canWinPrize: false, ...changes };
}

function overtime(beyond: number): RoundSpec {
  const last = rounds[rounds.length - 1];
  return {
    ...last,
    name: 'Overtime',
    budget: Math.max(1500, last.budget - 100 * beyond),
    ticks: Math.max(ticksFor(15), last.ticks - ticksFor(beyond)),
    fall: Math.min(px(12), last.fall + px(0.5) * beyond)
  };
}

export const VERSION_1 = {
  classic,
  pistol: variant({
    rounds: rounds.map((round) => ({ ...round, budget: (round.budget * 60) / 100 })),
    categories: changed(categories, {
      weapon: NOT_DEALT,
      premium: NOT_DEALT,
      shield: { share: 45 },
      utility: { share: 45 },
      bonus: { share: 10 }
    })
  }),
  eco: variant({
    best: 'lowest',
    rounds: [{ ...rounds[2], name: 'Speed Run' }],
    cost: { perSecond: 50, unranked: 9999 }
  }),
  premium: variant({
    rounds: rounds.map((round, at) => ({ ...round, budget: 8000 - 500 * at })),
    categories: changed(categories, {
      weapon: { share: 50, minPrice: 1000 },
      premium: { share: 50 },
      shield: NOT_DEALT,
      utility: NOT_DEALT,
      bonus: NOT_DEALT
    })
  }),
  perfect: variant({ mustSpendAll: true }),
  survival: variant({
    endsOnFailure: true,
    rounds: Array.from(
      { length: SURVIVAL_ROUNDS },
      (_, at) => rounds[at] ?? overtime(at + 1 - rounds.length)
    )
  }),
  arcade: variant({
    ranks,
    powerUps: changed(powerUps, {
      slowMotion: { weight: 7, amount: ticksFor(10) },
      budgetBoost: { weight: 9 },
      hint: { weight: 6 },
      timeFreeze: { weight: 6 },
      multiplier: { weight: 9 },
      spree: { weight: 6 },
      haste: { weight: 6 },
      vision: { weight: 5 },
      magnet: { weight: 6 }
    }),
    arcade: {
      uses: { jett: 1, omen: 2, sage: 1, raze: 3 },
      dashStrides: 9,
      slow: { ticks: ticksFor(6), depth: px(110) },
      hastePercent: 150,
      magnetReach: px(50),
      visionDrops: 3,
      spreeGap: px(64)
    }
  }),
  coop: variant({ ranks, hold: { ticks: ticksFor(1.5), rejectionTicks: ticksFor(1) } })
};
