// Every number of Savings Quest. Money is in cents. Time is in beats, and a beat is one sword swing.
export const GOAL = 100_000_00;
export const TOP_LEVEL = 100;
export const DEFAULT_PLAN = { monthly: 100_00, yearlyPercent: 4 };
export const MAX_YEARLY_PERCENT = 12;

/** A tier's levels are evenly spaced up to where the next one starts. */
export const TIERS = [
  { level: 1, from: 0 },
  { level: 11, from: 100_00 },
  { level: 26, from: 1_000_00 },
  { level: 51, from: 10_000_00 },
  { level: 81, from: 50_000_00 },
  { level: TOP_LEVEL, from: GOAL }
];

/** The hero's `gear` is how many of these have been reached. */
export const MILESTONES = [10_00, 100_00, 1_000_00, 10_000_00, GOAL];
export const GEAR = { shield: 1, blade: 2, armor: 3, mythril: 4, legend: 5 };

/** A boost is a small save that also raises one of the hero's stats. */
export const BOOST_CENTS = { sharpen: 50, potion: 1_00, forge: 2_00, charm: 5_00 };
export type Boost = keyof typeof BOOST_CENTS;
export const BOOSTS = Object.keys(BOOST_CENTS) as Boost[];

export const PRODUCTS = ['sparplan', 'etf', 'bausparer'] as const;
export type Product = (typeof PRODUCTS)[number];

/** In percent. */
export const BONUS = {
  shield: 5,
  blade: 10,
  armor: 20,
  mythril: 50,
  sparplan: 15,
  /** What an elemental foe adds to its attack, and an ETF takes off again. */
  elemental: 40,
  bausparer: 25,
  perRank: 0.2,
  mostFromRanks: 30
};

/** At level 1, and what each further level adds. */
export const HERO = { hp: [100, 12], attack: [10, 3], defence: [5, 2] } as const;
export const CRIT = { base: 5, most: 60, times: 2 };
/** A save strikes the foe with this many times the hero's attack. */
export const SAVE_ATTACK_TIMES = 3;

export const BEAT_MS = 750;
export const DAY_BEATS = 86_400_000 / BEAT_MS;
export const MOMENTUM = { least: 25, steps: 28, stepBeats: DAY_BEATS / 4 };

export const FOE = { hp: [36, 9], attack: [5, 0.9] } as const;
/** The size of each foe on a trip from camp to camp. The last is a champion, or the boss. */
export const FOE_SIZES = [0.8, 1, 0.9, 1.2, 1.8];
export const BOSS = {
  hp: 4,
  attack: 2.4,
  perZone: 4,
  firstWins: 4,
  winsGrowth: 2.2,
  mostWins: 40_000
};
export const PAUSE_BEATS = { walk: 1, camp: 3, defeat: 5 };

/** `bossLevels` holds the levels of a zone's first and last boss. */
export const ZONES = [
  { gear: 0, bossLevels: [1, 4] },
  { gear: 0, bossLevels: [6, 12] },
  { gear: 0, bossLevels: [15, 22], isElemental: true },
  { gear: 0, bossLevels: [24, 34] },
  { gear: GEAR.armor, bossLevels: [38, 44], isElemental: true },
  { gear: GEAR.armor, bossLevels: [50, 62] },
  { gear: GEAR.armor, bossLevels: [62, 80], isElemental: true },
  { gear: GEAR.mythril, bossLevels: [130, 190] },
  { gear: GEAR.mythril, bossLevels: [180, 250], isElemental: true }
];

export const XP = { win: 20, boss: 200, firstRank: 60, mostPerRank: 600_000 };

/** The first few join early. `laterWins` take under two weeks even with the least momentum. */
export const COMPANIONS = { count: 128, firstWins: [40, 3_000, 25_000], laterWins: 85_000 };
