import { playBeat, type Adventure } from './fight';
import { MOMENTUM_FADE_BEATS, momentumAfter, xpForNextRank, type HeroTraits } from './stats';
import { BEAT_MS, MOMENTUM } from './tuning';
import { winsToFindBoss } from './world';

/** How many more trips are sure to go exactly as the one from `before` to `after` went. */
function identicalTripsAhead(before: Adventure, after: Adventure, length: number): number {
  const { stage, rank, trail, sinceSave } = after;
  const isRepeatable =
    before.stage === stage &&
    before.rank === rank &&
    before.lostAtRank === after.lostAtRank &&
    before.pause === after.pause &&
    before.slot + before.swings + before.harm + before.dealt === 0 &&
    momentumAfter(before.sinceSave) === momentumAfter(sinceSave);
  if (!isRepeatable) return 0;
  const tripsThatFit = (room: number, each: number): number =>
    each > 0 ? Math.max(0, Math.floor(room / each)) : Infinity;
  return Math.min(
    tripsThatFit(xpForNextRank(rank) - 1 - after.xp, after.xp - before.xp),
    tripsThatFit(winsToFindBoss(stage) - 1 - trail, trail - before.trail),
    sinceSave < MOMENTUM_FADE_BEATS
      ? tripsThatFit(MOMENTUM.stepBeats - (sinceSave % MOMENTUM.stepBeats), length)
      : Infinity
  );
}

/**
 * The adventure `beats` later. It is exactly what playing each beat gives: a trip is played once,
 * and then multiplied for as long as nothing that it depends on can change.
 */
export function afterBeats(start: Adventure, traits: HeroTraits, beats: number): Adventure {
  const now = { ...start };
  for (let left = beats; left > 0;) {
    const before = { ...now };
    let length = 0;
    for (; length < left && now.trips === before.trips; length++) playBeat(now, traits);
    left -= length;
    const repeats = Math.min(Math.floor(left / length), identicalTripsAhead(before, now, length));
    for (const count of ['trips', 'wins', 'defeats', 'trail', 'xp'] as const)
      now[count] += repeats * (now[count] - before[count]);
    now.sinceSave = Math.min(MOMENTUM_FADE_BEATS, now.sinceSave + repeats * length);
    left -= repeats * length;
  }
  return now;
}

export interface Journey {
  adventure: Adventure;
  /** The time up to which it has been played. It never goes back, so no hour counts twice. */
  playedTo: number;
}

/** A wrong clock may jump by centuries. Time away beyond this is not played. */
const LONGEST_ABSENCE_MS = 20 * 365.25 * 86_400_000;

export function journeyAt(
  time: number,
  { adventure, playedTo }: Journey,
  traits: HeroTraits
): Journey {
  const beats = Math.max(0, Math.floor((time - playedTo) / BEAT_MS));
  return {
    adventure: afterBeats(adventure, traits, Math.min(beats, LONGEST_ABSENCE_MS / BEAT_MS)),
    playedTo: playedTo + beats * BEAT_MS
  };
}
