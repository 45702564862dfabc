import { catcherStride, reachFor } from '$lib/thrifty/rules/field';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import type { Drop, Round } from '$lib/thrifty/rules/round';

/** A set of places for the catcher. Bit n is n strides from the left edge. */
export type Spots = bigint;

const stridesTo = (rules: ModeRules, x: number): number =>
  (x - rules.catcher.width / 2) / catcherStride(rules);

export const spotAt = (rules: ModeRules, x: number): number => Math.round(stridesTo(rules, x));

export const xOfSpot = (rules: ModeRules, spot: number): number =>
  rules.catcher.width / 2 + spot * catcherStride(rules);

export const spotsBetween = (left: number, right: number): Spots =>
  (2n << BigInt(right)) - (1n << BigInt(Math.max(0, left)));

export const hasSpot = (spots: Spots, spot: number): boolean =>
  spot >= 0 && ((spots >> BigInt(spot)) & 1n) === 1n;

/** Where one more tick can take the catcher, walls aside. */
export const widened = (spots: Spots): Spots => spots | (spots << 1n) | (spots >> 1n);

export function spotsUnder(round: Round, drop: Drop): Spots {
  const reach = reachFor(round, drop);
  return spotsBetween(
    Math.floor(stridesTo(round.rules, drop.x - reach)) + 1,
    Math.ceil(stridesTo(round.rules, drop.x + reach)) - 1
  );
}

/** `spots` must not be empty. */
export function nearestSpot(spots: Spots, to: number): number {
  for (let away = 0; ; away++) {
    if (hasSpot(spots, to - away)) return to - away;
    if (hasSpot(spots, to + away)) return to + away;
  }
}
