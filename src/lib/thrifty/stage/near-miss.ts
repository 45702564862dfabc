import { px } from '$lib/thrifty/rules/constants';
import { hasPassed, isWelcome, reachFor } from '$lib/thrifty/rules/field';
import { letsItemsPass, type Drop, type Round } from '$lib/thrifty/rules/round';

const NEAR = px(24);

export interface NearMiss {
  type: 'nearMiss';
  drop: Drop;
  /** It would have done harm. Otherwise it was worth having. */
  isDodge: boolean;
}

/** The lowest drop that can still be caught. */
export function nextToLand(round: Round): Drop | undefined {
  return round.falling.map((at) => round.drops[at]).find((drop) => !hasPassed(round, drop));
}

/** Whether `drop`, which was next to land a tick ago, has just gone by the catcher's edge. */
export function nearMissOf(round: Round, drop: Drop): NearMiss | undefined {
  const { falling, drops, catcherX, remaining, slots } = round;
  const wentBy = hasPassed(round, drop) && falling.includes(drops.indexOf(drop));
  const gap = Math.abs(drop.x - catcherX) - reachFor(round, drop);
  if (!wentBy || gap < 0 || gap > NEAR || round.outcome) return undefined;
  const isDodge = !isWelcome(drop, remaining);
  if (drop.kind === 'item') {
    // A dear item may have been let by on purpose.
    const isDear = drop.price * slots.filter((slot) => !slot).length > remaining;
    if (letsItemsPass(round) || (isDear && !isDodge)) return undefined;
  }
  return { type: 'nearMiss', drop, isDodge };
}
