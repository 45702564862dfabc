import { comboGaps, combosInReach } from './combos';
import type { RoundResult } from './score';
import { type Combo, type Tuning } from './tuning';

export interface Rank {
  grade: string;
  title: string;
  stars: number;
  /** The next grade, or a star when there is no higher grade. Null once all is won. */
  next: { grade: string | null; points: number } | null;
}

export function rankOf({ ranks, stars }: Tuning, score: number): Rank {
  const place = ranks.findIndex((rank) => score >= rank.from);
  const earned = stars.filter((from) => score >= from).length;
  const { grade, title } = ranks[place];
  let next: Rank['next'] = null;
  if (place > 0) next = { grade: ranks[place - 1].grade, points: ranks[place - 1].from - score };
  else if (earned < stars.length) next = { grade: null, points: stars[earned] - score };
  return { grade, title, stars: earned, next };
}

export interface NearMiss {
  combo: Combo;
  /** The place of the round among the results. */
  round: number;
  /** In the combo's own measure: credits, items or seconds. */
  gap: number;
}

/** Puts the measures on one scale: a wrong item counts as 400 credits, and a second as 150. */
const GAP_WEIGHTS: Record<Combo, number> = {
  perfect: 1,
  thrifty: 1,
  balanced: 400,
  specialist: 400,
  speed: 150
};

/** The combo that a cleared round came closest to, or null when no round was cleared. */
export function nearestMiss(tuning: Tuning, results: readonly RoundResult[]): NearMiss | null {
  const misses = results.flatMap((result, round) => {
    if (result.outcome !== 'cleared') return [];
    const gaps = comboGaps(tuning, result);
    // These two exclude each other, so giving up the larger one is no advice.
    if (gaps.specialist === 0) gaps.balanced = 0;
    const possible = combosInReach(tuning, {
      ...result,
      remaining: result.budget,
      seconds: Infinity,
      slots: []
    });
    return possible
      .map((combo) => ({ combo, round, gap: gaps[combo] }))
      .filter(({ gap }) => gap > 0);
  });
  const distance = (miss: NearMiss): number => miss.gap * GAP_WEIGHTS[miss.combo];
  return misses.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}
