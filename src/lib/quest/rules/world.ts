import { grown, type Means } from './stats';
import { BONUS, BOSS, FOE, TRIP, ZONES } from './tuning';

/** A stage is the hunt for one boss, so the stage that the hero is on counts the bosses beaten. */
export const STAGES = ZONES.length * BOSS.perZone;
export const LAST_SLOT = TRIP.length - 1;

export const zoneOf = (stage: number): number =>
  Math.min(ZONES.length - 1, Math.floor(stage / BOSS.perZone));

export const isOpen = (stage: number, gear: number): boolean =>
  stage < STAGES && ZONES[zoneOf(stage)].gear <= gear;

/** The wins that it takes to track a stage's boss down. */
export const trailOf = (stage: number): number =>
  Math.min(BOSS.longest, Math.round(BOSS.firstTrail * BOSS.growth ** stage));

export interface Foe {
  hp: number;
  attack: number;
}

export function minionAt(slot: number, { level }: Means): Foe {
  return { hp: Math.round(grown(FOE.hp, level) * TRIP[slot]), attack: grown(FOE.attack, level) };
}

/** A boss grows with the hero, but more slowly, so that saving wins the fight in the end. */
export function bossOf(stage: number, { level, products }: Means): Foe {
  const { might, isElemental } = ZONES[zoneOf(stage)];
  const own = might[0] + ((might[1] - might[0]) * (stage % BOSS.perZone)) / (BOSS.perZone - 1);
  const power = (level + 3 * own) / 4;
  const element = isElemental && !products.includes('etf') ? 1 + BONUS.elemental / 100 : 1;
  return {
    hp: Math.round(grown(FOE.hp, power) * BOSS.hp),
    attack: grown(FOE.attack, power) * BOSS.attack * element
  };
}
