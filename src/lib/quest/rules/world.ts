import { statAtLevel, type HeroTraits } from './stats';
import { BONUS, BOSS, FOE, FOE_SIZES, ZONES } from './tuning';

/** A stage is the hunt for one boss, so the stage that the hero is on counts the bosses beaten. */
export const STAGES = ZONES.length * BOSS.perZone;
export const LAST_SLOT = FOE_SIZES.length - 1;

export const zoneOf = (stage: number): number =>
  Math.min(ZONES.length - 1, Math.floor(stage / BOSS.perZone));

export const isStageOpen = (stage: number, gear: number): boolean =>
  stage < STAGES && ZONES[zoneOf(stage)].gear <= gear;

/** How many fights the hero must win before a stage's boss appears. */
export const winsToFindBoss = (stage: number): number =>
  Math.min(BOSS.mostWins, Math.round(BOSS.firstWins * BOSS.winsGrowth ** stage));

export interface Foe {
  hp: number;
  attack: number;
}

export function minionAt(slot: number, { level }: HeroTraits): Foe {
  return {
    hp: Math.round(statAtLevel(FOE.hp, level) * FOE_SIZES[slot]),
    attack: statAtLevel(FOE.attack, level)
  };
}

/** A boss grows with the hero, but more slowly, so that saving wins the fight in the end. */
export function bossOf(stage: number, { level, products }: HeroTraits): Foe {
  const { bossLevels, isElemental } = ZONES[zoneOf(stage)];
  const bossLevel =
    bossLevels[0] + ((bossLevels[1] - bossLevels[0]) * (stage % BOSS.perZone)) / (BOSS.perZone - 1);
  const fightLevel = (level + 3 * bossLevel) / 4;
  const element = isElemental && !products.includes('etf') ? 1 + BONUS.elemental / 100 : 1;
  return {
    hp: Math.round(statAtLevel(FOE.hp, fightLevel) * BOSS.hp),
    attack: statAtLevel(FOE.attack, fightLevel) * BOSS.attack * element
  };
}
