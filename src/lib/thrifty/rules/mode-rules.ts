import type { Agent, Category, Combo, FIELD, PowerUp } from './constants';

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
  /** Out of 100. */
  weight: number;
  /** Ticks for a timed effect, otherwise credits, points or a factor. */
  amount: number;
}

export interface Ranks {
  /** Best first. The last starts from 0. */
  grades: { grade: string; title: string; from: number }[];
  /** The scores that earn each star. */
  stars: number[];
}

interface Range {
  min: number;
  max: number;
}

/** What Showdown adds to the field's numbers. A round's `budget` there is each side's income. */
export interface MatchRules {
  /** No bank is larger than this. */
  cap: number;
  /** The points for winning each round. */
  worths: number[];
  /** An item's power, in percent of its price. Other items give as much as they cost. */
  bargainPercent: number;
  ripOffPercent: number;
  /** The drops have been falling for this many ticks as a round opens. */
  headStartTicks: number;
  score: { perPoint: number; thrifty: number };
}

/** One mode under one version of the rules. It is plain data, so that a game can go to a worker. */
export interface ModeRules {
  /** A name in `versions/dealers.ts`. */
  dealer: string;
  /** Which score wins. */
  best: 'highest' | 'lowest';
  ranks: Ranks | null;
  canWinPrize: boolean;

  field: typeof FIELD;
  catcher: { width: number; crossingTicks: number };
  drop: {
    itemWidth: number;
    powerUpWidth: number;
    height: number;
    generousHitboxPercent: number;
    lanePercent: Range;
    easeTicks: number;
  };
  /** The catcher can move for this long before the clock starts and the first drop appears. */
  leadTicks: number;
  powerUpFreeTicks: number;
  /** Assist stretches a round's time by this much, and slows its fall to match. */
  assistPercent: number;
  priceStep: number;
  variancePercent: Range;
  rounds: RoundSpec[];
  categories: Record<Category, CategorySpec>;
  powerUps: Record<PowerUp, PowerUpSpec>;
  score: {
    clear: number;
    perCredit: number;
    perSecond: number;
    thriftyBonus: number;
    timeoutPerSlot: number;
    bust: number;
  };
  comboTenths: Record<Combo, number>;
  comboNeeds: { categories: number; ofOneCategory: number; seconds: number };

  /** Two sides play a match, by the rules in `showdown/`. */
  match?: MatchRules;
  /** Five slots with credits left over score as a timeout. */
  mustSpendAll?: boolean;
  /** The score is what the squad cost. A run that fails scores `unranked`, and is on no board. */
  cost?: { perSecond: number; unranked: number };
  endsOnFailure?: boolean;
  /** Each catch waits for a second player to buy or reject it. */
  hold?: { ticks: number; rejectionTicks: number };
  /** The player picks an agent with an ability. */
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
