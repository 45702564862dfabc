import { ageAtHeight, catcherStride, hitboxWidth } from './field';
import { gearOf, paceOf, willFall, type ItemDrop, type Round } from './round';
import { PACE, SLOT_COUNT } from './constants';

/** Where the catcher must stand, in strides from the left edge, while one item goes by. */
export interface Stand {
  /** Ticks from now. */
  from: number;
  until: number;
  left: number;
  right: number;
}

interface Passing {
  drop: ItemDrop;
  /** The first and last tick from now on which it can be caught. */
  opens: number;
  closes: number;
}

/** Keeps the search bounded. The dealer depends on it, so it is part of the rules. */
const MAX_SEARCH_STEPS = 4000;

function ticksUntil(round: Round, fallClock: number): number {
  const distance = fallClock - round.fallClock;
  const pace = paceOf(round);
  const pacedTicks = round.timers.slowMotion + round.timers.speedUp;
  const afterwards = distance - pacedTicks * pace;
  const ticks =
    afterwards <= 0 ? Math.ceil(distance / pace) : pacedTicks + Math.ceil(afterwards / PACE.normal);
  return round.leadTicks + ticks;
}

function itemsToCome(round: Round): Passing[] {
  const { field, drop: size } = round.rules;
  const openAge = ageAtHeight(round, field.catchY - size.height / 2);
  const passedAge = ageAtHeight(round, field.catchY + 1);
  const lastTick = round.leadTicks + round.ticksLeft + round.timers.timeFreeze;
  const items: Passing[] = [];
  for (let index = round.falling[0] ?? round.nextDrop; index < round.drops.length; index++) {
    const drop = round.drops[index];
    const caught = index < round.nextDrop && !round.falling.includes(index);
    if (drop.kind !== 'item' || caught || !willFall(round, drop)) continue;
    const opens = Math.max(1, ticksUntil(round, drop.at + openAge));
    const closes = ticksUntil(round, drop.at + passedAge) - 1;
    if (opens > lastTick) break;
    if (closes >= opens) items.push({ drop, opens, closes });
  }
  return items;
}

/** Whether `count` of the items from `index` on can be had for `credits`. */
type PriceCheck = (index: number, count: number, credits: number) => boolean;

function forExactly(items: Passing[]): PriceCheck {
  const sums = [Array.from({ length: SLOT_COUNT + 1 }, (_, count) => new Set(count ? [] : [0]))];
  for (const { drop } of [...items].reverse()) {
    const [later] = sums;
    const withIt = (count: number): number[] =>
      [...(later[count - 1] ?? [])].map((sum) => sum + drop.price);
    sums.unshift(later.map((without, count) => new Set([...without, ...withIt(count)])));
  }
  return (index, count, credits) => sums[index][count].has(credits);
}

function forAtMost(items: Passing[]): PriceCheck {
  const sums = [[0, ...Array<number>(SLOT_COUNT).fill(Infinity)]];
  for (let index = items.length - 1; index >= 0; index--) {
    const later = sums[sums.length - 1];
    const { price } = items[index].drop;
    sums.push(later.map((sum, count) => (count ? Math.min(sum, price + later[count - 1]) : 0)));
  }
  sums.reverse();
  return (index, count, credits) => sums[index][count] <= credits;
}

/**
 * Looks for a way to clear `round` from where it stands, as if no more power-ups fell, catching
 * or dodging each item in turn. A path that it finds always works; it may miss a very tight one.
 */
export function findClearingPath(round: Round, mustCatch?: ItemDrop): Stand[] | null {
  const { rules } = round;
  const stride = catcherStride(rules);
  const stridesTo = (x: number): number => (x - rules.catcher.width / 2) / stride;
  const items = itemsToCome(round);
  const canPay = rules.mustSpendAll ? forExactly(items) : forAtMost(items);
  const required = items.findIndex(({ drop }) => drop === mustCatch);
  if (mustCatch && required < 0) return null;
  let stepsLeft = MAX_SEARCH_STEPS;

  function search(index: number, needed: number, credits: number, last: Stand): Stand[] | null {
    if (!canPay(index, needed, credits)) return null;
    if (needed === 0) return index > required ? [] : null;
    if (stepsLeft-- <= 0) return null;

    const { drop, opens, closes } = items[index];
    const lockedOut = needed === 1 && opens < round.timers.slotLock;
    if (lockedOut && closes < round.timers.slotLock) {
      return index === required ? null : search(index + 1, needed, credits, last);
    }

    const reach = (rules.catcher.width + hitboxWidth(rules, drop, credits)) / 2;
    const underLeft = Math.floor(stridesTo(drop.x - reach)) + 1;
    const underRight = Math.ceil(stridesTo(drop.x + reach)) - 1;

    const stand = (min: number, max: number, catching: boolean): Stand[] | null => {
      const from = catching && lockedOut ? round.timers.slotLock : opens;
      const travel = from - last.until;
      const left = Math.max(min, 0, last.left - travel);
      const right = Math.min(max, rules.catcher.crossingTicks, last.right + travel);
      if (left > right) return null;
      const here = { from, until: catching ? from : closes, left, right };
      const rest = catching
        ? search(index + 1, needed - 1, credits - drop.price, here)
        : search(index + 1, needed, credits, here);
      return rest && [here, ...rest];
    };

    const caught = drop.price <= credits ? stand(underLeft, underRight, true) : null;
    if (caught || index === required) return caught;
    return stand(0, underLeft - 1, false) ?? stand(underRight + 1, Infinity, false);
  }

  const start = Math.round(stridesTo(round.catcherX));
  const now = { from: 0, until: 0, left: start, right: start };
  return search(0, SLOT_COUNT - gearOf(round).length, round.remaining, now);
}
