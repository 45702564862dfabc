import { comboGaps, combosInReach } from './combos';
import type { ModeRules } from './mode-rules';
import type { RoundResult } from './score';
import type { Combo } from './constants';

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
export function nearestMiss(rules: ModeRules, results: readonly RoundResult[]): NearMiss | null {
  const misses = results.flatMap((result, round) => {
    if (result.outcome !== 'cleared') return [];
    const gaps = comboGaps(rules, result);
    // These two exclude each other, so giving up the larger one is no advice.
    if (gaps.specialist === 0) gaps.balanced = 0;
    const possible = combosInReach(rules, {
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
