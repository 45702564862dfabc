import {
  MOMENTUM_FADE_BEATS,
  momentumAfter,
  xpForNextRank,
  statsOf,
  type HeroTraits
} from './stats';
import { BONUS, CRIT, GEAR, PAUSE_BEATS, SAVE_ATTACK_TIMES, XP } from './tuning';
import { bossOf, isStageOpen, LAST_SLOT, minionAt, winsToFindBoss, type Foe } from './world';

/** Where the hero is. A trip is five fights from camp to camp. It starts with full HP, and is not random. */
export interface Adventure {
  stage: number;
  /** Wins toward this stage's boss. */
  trail: number;
  /** The rank at which the boss last won, or 0. A new rank or a save earns a rematch. */
  lostAtRank: number;
  /** Which of the trip's fights is on, or comes next. */
  slot: number;
  /** Beats to wait before it. */
  pause: number;
  /** How often the hero has swung on this trip. */
  swings: number;
  /** The damage that the hero and the foe have taken. */
  harm: number;
  dealt: number;
  /** Beats since the last save. */
  sinceSave: number;
  rank: number;
  /** Toward the next rank. */
  xp: number;
  trips: number;
  wins: number;
  defeats: number;
}

export const NEW_ADVENTURE: Adventure = {
  stage: 0,
  trail: 0,
  lostAtRank: 0,
  slot: 0,
  pause: 0,
  swings: 0,
  harm: 0,
  dealt: 0,
  sinceSave: 0,
  rank: 1,
  xp: 0,
  trips: 0,
  wins: 0,
  defeats: 0
};

/** What happened in one beat of a fight. */
export interface BeatResult {
  damageDealt: number;
  isCrit: boolean;
  damageTaken: number;
  outcome?: 'won' | 'lost';
}

/** Varies the damage a little, so that the numbers on screen are not all the same. */
const SWING_SIZES = [1, 0.9, 1.1, 0.95, 1.05];

export function isBossFight(
  { slot, stage, trail, rank, lostAtRank }: Adventure,
  traits: HeroTraits
): boolean {
  return (
    slot === LAST_SLOT &&
    lostAtRank !== rank &&
    isStageOpen(stage, traits.gear) &&
    trail >= winsToFindBoss(stage)
  );
}

export const foeOf = (adventure: Adventure, traits: HeroTraits): Foe =>
  isBossFight(adventure, traits)
    ? bossOf(adventure.stage, traits)
    : minionAt(adventure.slot, traits);

// The functions below change the adventure that they are given.

export function gainXp(adventure: Adventure, xp: number, { products }: HeroTraits): void {
  adventure.xp += Math.round(xp * (products.includes('sparplan') ? 1 + BONUS.sparplan / 100 : 1));
  while (adventure.xp >= xpForNextRank(adventure.rank))
    adventure.xp -= xpForNextRank(adventure.rank++);
}

function makeCamp(adventure: Adventure, pause: number): void {
  adventure.slot = adventure.swings = adventure.harm = adventure.dealt = 0;
  adventure.pause = pause;
  adventure.trips++;
}

function win(adventure: Adventure, traits: HeroTraits): void {
  const wasBoss = isBossFight(adventure, traits);
  adventure.wins++;
  gainXp(adventure, wasBoss ? XP.boss : XP.win, traits);
  if (wasBoss) adventure.stage++;
  adventure.trail = wasBoss ? 0 : Math.min(adventure.trail + 1, winsToFindBoss(adventure.stage));
  if (adventure.slot === LAST_SLOT) return makeCamp(adventure, PAUSE_BEATS.camp);
  adventure.slot++;
  adventure.dealt = 0;
  adventure.pause = PAUSE_BEATS.walk;
}

function hitFoe(
  adventure: Adventure,
  traits: HeroTraits,
  damageDealt: number,
  isCrit: boolean
): BeatResult {
  adventure.dealt += damageDealt;
  if (adventure.dealt < foeOf(adventure, traits).hp) return { damageDealt, isCrit, damageTaken: 0 };
  win(adventure, traits);
  return { damageDealt, isCrit, damageTaken: 0, outcome: 'won' };
}

/** One beat: the hero swings, and on every other swing the foe hits back. Null between fights. */
export function playBeat(adventure: Adventure, traits: HeroTraits): BeatResult | null {
  const momentum = momentumAfter(adventure.sinceSave);
  adventure.sinceSave = Math.min(MOMENTUM_FADE_BEATS, adventure.sinceSave + 1);
  if (adventure.pause > 0) {
    adventure.pause--;
    return null;
  }

  const { hp, attack, defence, crit } = statsOf(traits, adventure.rank);
  const swing = ++adventure.swings;
  const isCrit = (swing * crit + 50) % 100 < crit;
  const percent = (momentum * (100 + (traits.gear >= GEAR.shield ? BONUS.shield : 0))) / 100;
  const size = SWING_SIZES[swing % SWING_SIZES.length] * (isCrit ? CRIT.times : 1);
  const result = hitFoe(adventure, traits, Math.round((attack * size * percent) / 100), isCrit);
  if (result.outcome || swing % 2) return result;

  const threat = foeOf(adventure, traits).attack;
  result.damageTaken = Math.ceil((threat * threat) / (threat + defence));
  adventure.harm += result.damageTaken;
  if (adventure.harm < hp) return result;
  adventure.defeats++;
  if (isBossFight(adventure, traits)) adventure.lostAtRank = adventure.rank;
  makeCamp(adventure, PAUSE_BEATS.defeat);
  return { ...result, outcome: 'lost' };
}

/** A save restores momentum, ends any rest and strikes the foe hard. */
export function strikeWithSave(
  adventure: Adventure,
  traits: HeroTraits,
  heals: boolean
): BeatResult {
  adventure.sinceSave = adventure.pause = adventure.lostAtRank = 0;
  if (heals) adventure.harm = 0;
  return hitFoe(
    adventure,
    traits,
    statsOf(traits, adventure.rank).attack * SAVE_ATTACK_TIMES,
    true
  );
}
