import { hasPassed, isAtCatcher } from '$lib/thrifty/rules/field';
import {
  copyRound,
  gearOf,
  openSlot,
  TIMED_EFFECTS,
  type Drop,
  type Move,
  type Round
} from '$lib/thrifty/rules/round';
import { meritOf } from '$lib/thrifty/rules/ruleset';
import { resultOf } from '$lib/thrifty/rules/score';
import { buyHeld, catchDrops, runClock } from '$lib/thrifty/rules/step';
import { PACE, TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { effectOf, isShopping, type Basket } from './baskets';
import {
  nearestSpot,
  spotAt,
  spotsBetween,
  spotsUnder,
  widened,
  xOfSpot,
  type Spots
} from './spots';
import { movesAlong, type Trail } from './trail';

/** All the ways of playing that have caught the same drops. They differ only in where they stand. */
interface Branch {
  round: Round;
  spots: Spots;
  trail: Trail;
  /** How many of the basket's drops it has. */
  got: number;
  children: Map<Drop, Branch>;
}

/** Roughly the points that a branch has in hand, for choosing which to keep. */
function estimateOf({ round }: Branch): number {
  const { timers, rules } = round;
  const paceGain = (timers.speedUp - timers.slowMotion) / PACE.normal;
  const ticks = round.ticksLeft + round.fallClock / PACE.normal + timers.timeFreeze + paceGain;
  const values = gearOf(round).reduce((sum, { value }) => sum + value, 0);
  const extras = round.sponsorPoints - round.pointDrains * rules.powerUps.pointDrain.amount;
  const doubling = round.multiplier ? rules.categories.shield.maxPrice : 0;
  // Time also decides Speed Demon, so it counts for more than it pays.
  return values + doubling + extras + (ticks * rules.score.perSecond * 4) / TICKS_PER_SECOND;
}

const startsTimer = (drop: Drop): boolean =>
  (TIMED_EFFECTS as readonly string[]).includes(effectOf(drop));

/**
 * The best moves that catch exactly `basket`, by the real rules, or null when it is out of reach.
 * It tries catching and dodging each other power-up, and follows up to `width` such branches.
 */
export function routeFor(start: Round, basket: Basket, width: number): Move[] | null {
  const { rules } = start;
  const field = spotsBetween(0, rules.catcher.crossingTicks);
  const here = spotAt(rules, start.catcherX);
  const spots = spotsBetween(here, here);
  let branches: Branch[] = [
    { round: copyRound(start), spots, trail: { spots }, got: 0, children: new Map() }
  ];
  let best = null as { merit: number; trail: Trail } | null;

  function take(parent: Branch, drop: Drop, trail: Trail): Branch | undefined {
    const known = parent.children.get(drop);
    if (known) {
      // A later catch comes to the same state, unless it starts a timer. Then the first will do.
      if (startsTimer(drop) || known.round.outcome) return;
      known.spots |= trail.spots;
      let last = known.trail;
      while (last.or) last = last.or;
      last.or = trail;
      return;
    }
    const round = copyRound(parent.round);
    round.catcherX = xOfSpot(rules, nearestSpot(trail.spots, spotAt(rules, drop.x)));
    catchDrops(round);
    buyHeld(round);
    const got = parent.got + Number(isShopping(drop));
    const child = { round, spots: trail.spots, trail, got, children: new Map() };
    parent.children.set(drop, child);
    if (!round.outcome) return child;
    const merit = meritOf(rules, resultOf(round, round.outcome).score);
    if (!best || merit > best.merit) best = { merit, trail };
  }

  while (branches.length > 0) {
    const catches: [Branch, Drop, Trail][] = [];
    for (const branch of branches) {
      const { round, trail: before } = branch;
      runClock(round);
      let free = widened(branch.spots) & field;
      let isDodging = false;
      for (const index of round.falling) {
        const drop = round.drops[index];
        if (!isAtCatcher(round, drop) || (drop.kind === 'item' && openSlot(round) < 0)) continue;
        const under = free & spotsUnder(round, drop);
        free ^= under;
        isDodging = true;
        if (under === 0n || (isShopping(drop) && drop !== basket.drops[branch.got])) continue;
        catches.push([branch, drop, { spots: under, before, caughtAt: spotAt(rules, drop.x) }]);
      }
      branch.spots = free;
      branch.trail = { spots: free, before, isDodging };
    }
    for (const [parent, drop, trail] of catches) {
      const child = take(parent, drop, trail);
      if (child) branches.push(child);
    }
    branches = branches.filter(
      ({ round, spots, got }) =>
        spots !== 0n &&
        round.ticksLeft > 0 &&
        got < basket.drops.length &&
        !hasPassed(round, basket.drops[got])
    );
    // Choosing waits for a gap between drops, when each branch has or lacks the same items.
    if (branches.length > width && !branches.some(({ trail }) => trail.isDodging))
      branches = branches.sort((a, b) => estimateOf(b) - estimateOf(a)).slice(0, width);
  }
  return best && movesAlong(best.trail);
}
