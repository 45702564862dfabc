import { FADED_AFTER, momentumAfter, priceOfRank, statsOf, type Means } from './stats';
import { BONUS, CRIT, GEAR, PAUSE_BEATS, SAVE_BLOW, XP } from './tuning';
import { bossOf, isOpen, LAST_SLOT, minionAt, trailOf, type Foe } from './world';

/** Where the hero is. A trip leaves camp with full HP, and has no chance in it. */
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
  /** On this trip. */
  swings: number;
  /** The damage that the hero and the foe have taken. */
  harm: number;
  dealt: number;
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

/** What a beat looked like. */
export interface Exchange {
  blow: number;
  isCrit: boolean;
  wound: number;
  end?: 'won' | 'lost';
}

/** Keeps the numbers on screen lively. */
const SWING_SIZES = [1, 0.9, 1.1, 0.95, 1.05];

export function isBossFight(
  { slot, stage, trail, rank, lostAtRank }: Adventure,
  means: Means
): boolean {
  return (
    slot === LAST_SLOT &&
    lostAtRank !== rank &&
    isOpen(stage, means.gear) &&
    trail >= trailOf(stage)
  );
}

export const foeOf = (adventure: Adventure, means: Means): Foe =>
  isBossFight(adventure, means) ? bossOf(adventure.stage, means) : minionAt(adventure.slot, means);

// The functions below change the adventure that they are given.

export function gainXp(adventure: Adventure, xp: number, { products }: Means): void {
  adventure.xp += Math.round(xp * (products.includes('sparplan') ? 1 + BONUS.sparplan / 100 : 1));
  while (adventure.xp >= priceOfRank(adventure.rank)) adventure.xp -= priceOfRank(adventure.rank++);
}

function makeCamp(adventure: Adventure, pause: number): void {
  adventure.slot = adventure.swings = adventure.harm = adventure.dealt = 0;
  adventure.pause = pause;
  adventure.trips++;
}

function win(adventure: Adventure, means: Means): void {
  const wasBoss = isBossFight(adventure, means);
  adventure.wins++;
  gainXp(adventure, wasBoss ? XP.boss : XP.win, means);
  if (wasBoss) adventure.stage++;
  adventure.trail = wasBoss ? 0 : Math.min(adventure.trail + 1, trailOf(adventure.stage));
  if (adventure.slot === LAST_SLOT) return makeCamp(adventure, PAUSE_BEATS.camp);
  adventure.slot++;
  adventure.dealt = 0;
  adventure.pause = PAUSE_BEATS.walk;
}

function land(adventure: Adventure, means: Means, blow: number, isCrit: boolean): Exchange {
  adventure.dealt += blow;
  if (adventure.dealt < foeOf(adventure, means).hp) return { blow, isCrit, wound: 0 };
  win(adventure, means);
  return { blow, isCrit, wound: 0, end: 'won' };
}

/** One beat: the hero swings, and on every other swing the foe answers. Null between fights. */
export function playBeat(adventure: Adventure, means: Means): Exchange | null {
  const momentum = momentumAfter(adventure.sinceSave);
  adventure.sinceSave = Math.min(FADED_AFTER, adventure.sinceSave + 1);
  if (adventure.pause > 0) {
    adventure.pause--;
    return null;
  }

  const { hp, attack, defence, crit } = statsOf(means, adventure.rank);
  const swing = ++adventure.swings;
  const isCrit = (swing * crit + 50) % 100 < crit;
  const percent = (momentum * (100 + (means.gear >= GEAR.shield ? BONUS.shield : 0))) / 100;
  const size = SWING_SIZES[swing % SWING_SIZES.length] * (isCrit ? CRIT.times : 1);
  const exchange = land(adventure, means, Math.round((attack * size * percent) / 100), isCrit);
  if (exchange.end || swing % 2) return exchange;

  const threat = foeOf(adventure, means).attack;
  exchange.wound = Math.ceil((threat * threat) / (threat + defence));
  adventure.harm += exchange.wound;
  if (adventure.harm < hp) return exchange;
  adventure.defeats++;
  if (isBossFight(adventure, means)) adventure.lostAtRank = adventure.rank;
  makeCamp(adventure, PAUSE_BEATS.defeat);
  return { ...exchange, end: 'lost' };
}

/** A save restores momentum, ends any rest and lands a great blow. */
export function strikeWithSave(adventure: Adventure, means: Means, heals: boolean): Exchange {
  adventure.sinceSave = adventure.pause = adventure.lostAtRank = 0;
  if (heals) adventure.harm = 0;
  return land(adventure, means, statsOf(means, adventure.rank).attack * SAVE_BLOW, true);
}
