import { MILESTONES, TIERS, TOP_LEVEL } from './tuning';

/** The least savings at which the hero has `level`. */
export function savingsForLevel(level: number): number {
  const at = TIERS.filter((tier) => tier.level <= level).length - 1;
  const [tier, next] = [TIERS[at], TIERS[at + 1]];
  if (!next) return tier.from;
  const share = (level - tier.level) * (next.from - tier.from);
  return tier.from + Math.ceil(share / (next.level - tier.level));
}

export function levelAt(savings: number): number {
  let level = 1;
  while (level < TOP_LEVEL && savingsForLevel(level + 1) <= savings) level++;
  return level;
}

/** Gear follows the most that was ever saved, so a withdrawal takes none away. */
export const gearAt = (peak: number): number => MILESTONES.filter((at) => at <= peak).length;
