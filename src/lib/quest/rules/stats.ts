import { BONUS, CRIT, GEAR, HERO, MOMENTUM, XP, type Boost, type Product } from './tuning';

/** What the player's savings and products give the hero. */
export interface HeroTraits {
  level: number;
  gear: number;
  /** How often each boost has been used. */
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

export const statAtLevel = ([first, perLevel]: readonly number[], level: number): number =>
  first + perLevel * (level - 1);

/** The first few boosts are worth a point each. Later ones give less, to keep the stats in scale. */
const boostPoints = (count: number): number => Math.round(Math.sqrt(21 * count + 100)) - 10;

export const masteryBonus = (rank: number): number =>
  Math.min(BONUS.mostFromRanks, (rank - 1) * BONUS.perRank);

/** The XP that leads from `rank` to the next. */
export const xpForNextRank = (rank: number): number =>
  Math.min(XP.mostPerRank, XP.firstRank * rank * rank * rank);

export function statsOf({ level, gear, boosts, products }: HeroTraits, rank: number): Stats {
  const times = (applies: boolean, percent: number): number => (applies ? 1 + percent / 100 : 1);
  const mythril = times(gear >= GEAR.mythril, BONUS.mythril);
  const overall = mythril * times(true, masteryBonus(rank));
  const baseDefence =
    statAtLevel(HERO.defence, level) * times(products.includes('bausparer'), BONUS.bausparer);
  const crit = CRIT.base + boostPoints(boosts.charm) + (gear >= GEAR.blade ? BONUS.blade : 0);
  return {
    hp: Math.round((statAtLevel(HERO.hp, level) + 2 * boostPoints(boosts.potion)) * overall),
    attack: Math.round((statAtLevel(HERO.attack, level) + boostPoints(boosts.sharpen)) * overall),
    defence: Math.round(
      (baseDefence + 2 * boostPoints(boosts.forge)) *
        times(gear >= GEAR.armor, BONUS.armor) *
        overall
    ),
    crit: Math.min(CRIT.most, Math.round(crit * mythril))
  };
}

/** Whether one more `boost` changes the hero's stats. Late in the quest, most do not. */
export function raisesStats(traits: HeroTraits, rank: number, boost: Boost): boolean {
  const before = statsOf(traits, rank);
  const boosts = { ...traits.boosts, [boost]: traits.boosts[boost] + 1 };
  const after = statsOf({ ...traits, boosts }, rank);
  return (Object.keys(after) as (keyof Stats)[]).some((stat) => after[stat] > before[stat]);
}

export const MOMENTUM_FADE_BEATS = MOMENTUM.steps * MOMENTUM.stepBeats;

/** The share of full damage, in percent, this many beats after a save. */
export function momentumAfter(beats: number): number {
  const steps = Math.floor(Math.min(beats, MOMENTUM_FADE_BEATS) / MOMENTUM.stepBeats);
  return 100 - Math.floor(((100 - MOMENTUM.least) * steps) / MOMENTUM.steps);
}
