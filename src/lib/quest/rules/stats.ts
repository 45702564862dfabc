import { BONUS, CRIT, GEAR, HERO, MOMENTUM, XP, type Boost, type Product } from './tuning';

/** All that money decides about the hero. */
export interface Means {
  level: number;
  gear: number;
  /** How often each micro-save has been made. */
  boosts: Record<Boost, number>;
  products: readonly Product[];
}

export interface Stats {
  hp: number;
  attack: number;
  defence: number;
  /** In percent. */
  crit: number;
}

export const grown = ([first, perLevel]: readonly number[], level: number): number =>
  first + perLevel * (level - 1);

/** The first few are worth a point each, and later ones less, so that years of them stay in scale. */
const pointsFor = (count: number): number => Math.round(Math.sqrt(21 * count + 100)) - 10;

export const masteryBonus = (rank: number): number =>
  Math.min(BONUS.mostFromRanks, (rank - 1) * BONUS.perRank);

/** The XP that leads from `rank` to the next. */
export const priceOfRank = (rank: number): number =>
  Math.min(XP.dearestRank, XP.firstRank * rank * rank * rank);

export function statsOf({ level, gear, boosts, products }: Means, rank: number): Stats {
  const times = (applies: boolean, percent: number): number => (applies ? 1 + percent / 100 : 1);
  const mythril = times(gear >= GEAR.mythril, BONUS.mythril);
  const all = mythril * times(true, masteryBonus(rank));
  const baseDefence =
    grown(HERO.defence, level) * times(products.includes('bausparer'), BONUS.bausparer);
  const crit = CRIT.base + pointsFor(boosts.charm) + (gear >= GEAR.blade ? BONUS.blade : 0);
  return {
    hp: Math.round((grown(HERO.hp, level) + 2 * pointsFor(boosts.potion)) * all),
    attack: Math.round((grown(HERO.attack, level) + pointsFor(boosts.sharpen)) * all),
    defence: Math.round(
      (baseDefence + 2 * pointsFor(boosts.forge)) * times(gear >= GEAR.armor, BONUS.armor) * all
    ),
    crit: Math.min(CRIT.most, Math.round(crit * mythril))
  };
}

export const FADED_AFTER = MOMENTUM.steps * MOMENTUM.stepBeats;

/** The share of full damage, in percent, this many beats after a save. */
export function momentumAfter(beats: number): number {
  const steps = Math.floor(Math.min(beats, FADED_AFTER) / MOMENTUM.stepBeats);
  return 100 - Math.floor(((100 - MOMENTUM.least) * steps) / MOMENTUM.steps);
}
