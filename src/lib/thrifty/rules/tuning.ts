import { CATEGORIES, FIELD, px, RULES_VERSION } from './basics';

export * from './basics';

export const TICKS_PER_SECOND = 60;
/** How far the fall clock moves in one tick. */
export const PACE = { slow: 1, normal: 2, fast: 3 } as const;
export const SLOT_COUNT = 5;

export const COMBOS = ['perfect', 'balanced', 'specialist', 'speed', 'thrifty'] as const;
/** Dealt in Arcade alone. */
export const ARCADE_POWER_UPS = ['spree', 'haste', 'vision', 'magnet'] as const;
export const POWER_UPS = [
  'slowMotion',
  'budgetBoost',
  'hint',
  'timeFreeze',
  'multiplier',
  'budgetDrain',
  'speedUp',
  'slotLock',
  'pointDrain',
  ...ARCADE_POWER_UPS
] as const;
/** A replay stores an agent as its place in this list. */
export const AGENTS = ['jett', 'omen', 'sage', 'raze'] as const;

export type Agent = (typeof AGENTS)[number];
export type Category = (typeof CATEGORIES)[number];
export type Combo = (typeof COMBOS)[number];
export type PowerUp = (typeof POWER_UPS)[number];

export interface RoundSpec {
  name: string;
  budget: number;
  ticks: number;
  /** Units a tick at full speed. */
  fall: number;
  /** Ticks between drops. */
  gap: number;
  /** Percent of the drops after the opening. */
  powerUpShare: number;
}

interface CategorySpec {
  minPrice: number;
  maxPrice: number;
  /** Percent of all items; a multiple of 5. */
  share: number;
  valueTenths: number;
}

interface PowerUpSpec {
  good: boolean;
  /** Out of 100. */
  weight: number;
  /** Ticks for a timed effect, otherwise credits, points or a factor. */
  amount: number;
}

export const s = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

const round = (
  name: string,
  budget: number,
  seconds: number,
  fall: number,
  gap: number,
  powerUpShare: number
): RoundSpec => ({ name, budget, ticks: s(seconds), fall: px(fall), gap: s(gap), powerUpShare });

const VERSION_1 = {
  field: FIELD,
  catcher: { width: px(88), crossingTicks: s(1.5) },
  drop: {
    itemWidth: px(60),
    powerUpWidth: px(80),
    height: px(76),
    generousHitboxPercent: 112,
    lanePercent: { min: 10, max: 90 },
    easeTicks: s(0.4)
  },
  /** The catcher can move before the clock starts and the first drop appears. */
  leadTicks: s(1.25),
  powerUpFreeTicks: s(3),
  /** Assist stretches a round's time by this much, and slows its fall to match. */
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
  } satisfies Record<Category, CategorySpec>,
  powerUps: {
    slowMotion: { good: true, weight: 16, amount: s(5) },
    budgetBoost: { good: true, weight: 12, amount: 500 },
    hint: { good: true, weight: 12, amount: s(4) },
    timeFreeze: { good: true, weight: 8, amount: s(3) },
    multiplier: { good: true, weight: 12, amount: 2 },
    budgetDrain: { good: false, weight: 15, amount: 300 },
    speedUp: { good: false, weight: 11, amount: s(4) },
    slotLock: { good: false, weight: 7, amount: s(5) },
    pointDrain: { good: false, weight: 7, amount: 200 },
    spree: { good: true, weight: 0, amount: 5 },
    haste: { good: true, weight: 0, amount: s(8) },
    vision: { good: true, weight: 0, amount: s(8) },
    magnet: { good: true, weight: 0, amount: s(5) }
  } satisfies Record<PowerUp, PowerUpSpec>,
  score: {
    clear: 500,
    perCredit: 2,
    perSecond: 30,
    thriftyBonus: 200,
    timeoutPerSlot: 100,
    bust: -500
  },
  comboTenths: {
    perfect: 20,
    balanced: 12,
    specialist: 15,
    speed: 13,
    thrifty: 14
  } satisfies Record<Combo, number>,
  comboNeeds: { categories: 3, ofOneCategory: 4, seconds: 15 },
  ranks: [
    { grade: 'S', title: 'Thrift Master', from: 35000 },
    { grade: 'A', title: 'Budget Boss', from: 30000 },
    { grade: 'B', title: 'Smart Shopper', from: 25000 },
    { grade: 'C', title: 'Bargain Hunter', from: 20000 },
    { grade: 'D', title: 'Penny Pincher', from: 15000 },
    { grade: 'F', title: 'Big Spender', from: 0 }
  ],
  stars: [45000, 55000, 65000]
};

/** Rules that only some modes have. */
interface Twists {
  /** Five slots with credits left over score as a timeout. */
  mustSpendAll?: boolean;
  /** The score is what the squad cost, and the lowest wins. */
  cost?: { perSecond: number; unranked: number };
  endsOnFailure?: boolean;
  /** Each catch waits for a second player's word. */
  hold?: { ticks: number; rejectionTicks: number };
  arcade?: {
    uses: Record<Agent, number>;
    dashStrides: number;
    /** Sage slows what is within `depth` of the catcher's height. */
    slow: { ticks: number; depth: number };
    hastePercent: number;
    magnetReach: number;
    visionDrops: number;
    spreeGap: number;
  };
}

export type Tuning = typeof VERSION_1 & Twists;

/** A released version is frozen, because stored replays depend on it. To retune, add the next. */
export const TUNINGS: Readonly<Record<number, Tuning>> = { 1: VERSION_1 };
export const TUNING: Tuning = TUNINGS[RULES_VERSION];
