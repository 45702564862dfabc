import { createRandom, deriveSeed } from '$lib/core/random';
import { PACE } from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import type { Drop } from '$lib/thrifty/rules/round';
import type { Sponsorship } from '$lib/thrifty/rules/setup';

/** Far from the streams that seed a generator. */
const SPONSOR_STREAM = 100;
/** Percent of the field's width. Two neighbours can rule out four of these, never all five. */
const LANES = [10, 30, 50, 70, 90];

/**
 * Slips a sponsor's drops in halfway between the others, in a lane clear of both. The deal itself
 * stays as it was, so every promise about it still holds.
 */
export function withSponsorDrops(
  rules: ModeRules,
  drops: Drop[],
  { rate, reward, points }: Sponsorship,
  seed: number
): Drop[] {
  const random = createRandom(deriveSeed(seed, SPONSOR_STREAM));
  return drops.flatMap((drop, index): Drop[] => {
    const next = drops[index + 1];
    if (!next || drop.at < rules.powerUpFreeTicks * PACE.normal || random(1, 100) > rate)
      return [drop];
    const lanes = LANES.map((percent) => (rules.field.width * percent) / 100).filter((x) =>
      [drop, next].every((other) => Math.abs(other.x - x) >= rules.drop.powerUpWidth)
    );
    const x = lanes[random(0, lanes.length - 1)];
    return [drop, { kind: 'sponsor', x, at: (drop.at + next.at) / 2, reward, points }];
  });
}
