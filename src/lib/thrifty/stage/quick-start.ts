import { PACE } from '$lib/thrifty/rules/constants';
import { ageAtHeight, ageOf } from '$lib/thrifty/rules/field';
import type { Round } from '$lib/thrifty/rules/round';

/** The first drop falls at its usual speed for this long, which is time to cross half the field. */
const SETTLED_TICKS = 45;

/** How many times as fast as usual a round should run, so that its first drop sweeps in and settles. */
export function openingSpeed(round: Round): number {
  const { field, drop } = round.rules;
  const arrival = ageAtHeight(round, field.catchY - drop.height / 2);
  const ticksToGo = round.leadTicks + (arrival - ageOf(round, round.drops[0])) / PACE.normal;
  return Math.max(1, ticksToGo / SETTLED_TICKS);
}
