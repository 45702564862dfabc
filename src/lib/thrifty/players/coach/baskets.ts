import { hasPassed, isAtCatcher } from '$lib/thrifty/rules/field';
import { applyPowerUp } from '$lib/thrifty/rules/power-ups';
import { copyRound, wholeSecondsLeft, type Drop, type Round } from '$lib/thrifty/rules/round';
import { meritOf } from '$lib/thrifty/rules/ruleset';
import { factsOfRound, pointsFor } from '$lib/thrifty/rules/score';
import { runClock } from '$lib/thrifty/rules/step';
import { SLOT_COUNT, TICKS_PER_SECOND, type PowerUp } from '$lib/thrifty/rules/constants';

/** A way to fill the squad: the items, and the power-ups that change what there is to spend. */
export interface Basket {
  drops: Drop[];
  /** The merit of its score if the catcher could be everywhere at once. */
  bestCase: number;
}

export function effectOf(drop: Drop): PowerUp | 'points' | 'item' {
  if (drop.kind === 'item') return 'item';
  return drop.kind === 'sponsor' ? drop.reward : drop.powerUp;
}

/**
 * Whether a basket settles that this drop is caught or dodged. The others are left to the route.
 * Speed and Spree are in no basket: the search knows one stride, and one item at a time.
 */
export const isShopping = (drop: Drop): boolean =>
  ['item', 'budgetBoost', 'budgetDrain', 'haste', 'spree'].includes(effectOf(drop));

interface Arrival {
  drop: Drop;
  seconds: number;
}

/** The drops still to come, with the clock as each lands if every chance to gain time is taken. */
function arrivals(start: Round): Arrival[] {
  const round = copyRound(start);
  const seen = new Set<number>();
  const found: Arrival[] = [];
  while (round.ticksLeft > 0) {
    runClock(round);
    for (const index of round.falling) {
      const drop = round.drops[index];
      if (seen.has(index) || hasPassed(round, drop) || !isAtCatcher(round, drop)) continue;
      seen.add(index);
      found.push({ drop, seconds: wholeSecondsLeft(round) });
      const powerUp = effectOf(drop);
      if (powerUp === 'speedUp' || powerUp === 'timeFreeze')
        applyPowerUp(round, { powerUp, roll: 0 });
    }
  }
  return found;
}

/** The `count` most hopeful baskets whose merit could be above `floor` from where `round` stands. */
export function bestBaskets(round: Round, floor: number, count: number): Basket[] {
  const { rules } = round;
  const { budgetBoost, budgetDrain, multiplier } = rules.powerUps;
  const coming = arrivals(round);
  // One object serves every basket, because copying it took most of the search's time.
  const facts = factsOfRound(round, 'cleared');
  const { slots } = facts;
  const taken: Drop[] = [];
  const baskets: Basket[] = [];

  function keep(bestCase: number): void {
    const place = baskets.findIndex((other) => other.bestCase < bestCase);
    baskets.splice(place < 0 ? baskets.length : place, 0, { drops: [...taken], bestCase });
    if (baskets.length > count) floor = (baskets.pop() as Basket).bestCase;
  }

  function shop(from: number, credits: number, isDoubled: boolean, points: number): void {
    for (let at = from; at < coming.length; at++) {
      const { drop, seconds } = coming[at];
      const effect = effectOf(drop);
      taken.push(drop);
      if (effect === 'multiplier') isDoubled = true;
      else if (drop.kind === 'sponsor' && effect === 'points') points += drop.points;
      else if (effect === 'budgetBoost')
        shop(at + 1, credits + budgetBoost.amount, isDoubled, points);
      else if (effect === 'budgetDrain')
        shop(at + 1, Math.max(0, credits - budgetDrain.amount), isDoubled, points);
      else if (drop.kind === 'item' && drop.price <= credits) {
        const { category, price, value } = drop;
        slots.push({ category, price, value: isDoubled ? value * multiplier.amount : value });
        const remaining = credits - price;
        if (slots.length < SLOT_COUNT) shop(at + 1, remaining, false, points);
        else if (remaining === 0 || !rules.mustSpendAll) {
          facts.remaining = remaining;
          facts.seconds = seconds;
          facts.secondsUsed = round.spec.ticks / TICKS_PER_SECOND - seconds;
          facts.sponsorPoints = points;
          const bestCase = meritOf(rules, pointsFor(rules, facts));
          if (bestCase > floor) keep(bestCase);
        }
        slots.pop();
      }
      taken.pop();
    }
  }

  shop(0, round.remaining, round.multiplier, round.sponsorPoints);
  return baskets;
}
