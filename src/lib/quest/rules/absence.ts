import { playBeat, strikeWithSave, type Adventure } from './fight';
import { FADED_AFTER, momentumAfter, priceOfRank, type Means } from './stats';
import { BEAT_MS, MOMENTUM, MONTH_BEATS } from './tuning';
import { trailOf } from './world';

/** How many more trips are sure to go exactly as the one from `before` to `after` went. */
function likeTrips(before: Adventure, after: Adventure, length: number): number {
  const { stage, rank, trail, sinceSave } = after;
  const wasSteady =
    before.stage === stage &&
    before.rank === rank &&
    before.lostAtRank === after.lostAtRank &&
    before.pause === after.pause &&
    before.slot + before.swings + before.harm + before.dealt === 0 &&
    momentumAfter(before.sinceSave) === momentumAfter(sinceSave);
  if (!wasSteady) return 0;
  const fitting = (room: number, each: number): number =>
    each > 0 ? Math.max(0, Math.floor(room / each)) : Infinity;
  return Math.min(
    fitting(priceOfRank(rank) - 1 - after.xp, after.xp - before.xp),
    fitting(trailOf(stage) - 1 - trail, trail - before.trail),
    sinceSave < FADED_AFTER
      ? fitting(MOMENTUM.stepBeats - (sinceSave % MOMENTUM.stepBeats), length)
      : Infinity
  );
}

/**
 * The adventure `beats` later. It is exactly what playing each beat gives: a trip is played once,
 * and then multiplied for as long as nothing that it depends on can change.
 */
export function afterBeats(start: Adventure, means: Means, beats: number): Adventure {
  const now = { ...start };
  for (let left = beats; left > 0;) {
    const before = { ...now };
    let length = 0;
    for (; length < left && now.trips === before.trips; length++) playBeat(now, means);
    left -= length;
    const repeats = Math.min(Math.floor(left / length), likeTrips(before, now, length));
    for (const count of ['trips', 'wins', 'defeats', 'trail', 'xp'] as const)
      now[count] += repeats * (now[count] - before[count]);
    now.sinceSave = Math.min(FADED_AFTER, now.sinceSave + repeats * length);
    left -= repeats * length;
  }
  return now;
}

/** The adventure after a month with each of these means, which ends in a save if `saves`. */
export function afterMonths(start: Adventure, months: Means[], saves: boolean): Adventure {
  return months.reduce((before, means) => {
    const adventure = afterBeats(before, means, MONTH_BEATS);
    if (saves) strikeWithSave(adventure, means, false);
    return adventure;
  }, start);
}

export interface Journey {
  adventure: Adventure;
  /** The time up to which it has been played. It never goes back, so no hour counts twice. */
  playedTo: number;
}

/** A wrong clock may jump by centuries. Beyond this the hero just rests. */
const LONGEST_ABSENCE_MS = 20 * 365.25 * 86_400_000;

export function journeyAt(time: number, { adventure, playedTo }: Journey, means: Means): Journey {
  const beats = Math.max(0, Math.floor((time - playedTo) / BEAT_MS));
  return {
    adventure: afterBeats(adventure, means, Math.min(beats, LONGEST_ABSENCE_MS / BEAT_MS)),
    playedTo: playedTo + beats * BEAT_MS
  };
}
