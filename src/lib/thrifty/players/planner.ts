import { slowDepth } from '$lib/thrifty/rules/actions';
import { clampCatcher } from '$lib/thrifty/rules/field';
import {
  SLOT_COUNT,
  TICKS_PER_SECOND,
  UNITS_PER_PIXEL,
  type PowerUp
} from '$lib/thrifty/rules/constants';
import { prospectOf, type Prospect, type BotPolicy } from './policies';
import type { SeenDrop, SeenItem, BotView } from './view';

/** Head for `x` until `until` ticks after the look that the plan was made from. */
export interface Waypoint {
  x: number;
  until: number;
}

export interface PlanSettings {
  /** Ticks from a look at the screen until the hand acts on it. */
  delay: number;
  /** How many drops it thinks ahead. */
  foresight: number;
  policy: BotPolicy;
}

export interface BotPlan {
  value: number;
  waypoints: Waypoint[];
}

const SAFETY = 14 * UNITS_PER_PIXEL;
const BUST = -1e6;
const NO_WAY = -1e7;

export function afterCatching(
  prospect: Prospect,
  drop: SeenItem | { powerUp: PowerUp },
  { rules }: BotView
): Prospect {
  if ('price' in drop) {
    const remaining = prospect.remaining - drop.price;
    return { ...prospect, remaining, bought: [...prospect.bought, drop] };
  }
  const { amount } = rules.powerUps[drop.powerUp];
  let { remaining } = prospect;
  if (drop.powerUp === 'budgetBoost') remaining += amount;
  if (drop.powerUp === 'budgetDrain') remaining = Math.max(0, remaining - amount);
  return { ...prospect, remaining, powerUps: [...prospect.powerUps, drop.powerUp] };
}

/** Ticks until a drop is down at `y`, through the slow field if there is one. */
function ticksUntil({ rules, fallSpeed, slowField }: BotView, drop: SeenDrop, y: number): number {
  const plain = Math.ceil((y - drop.y) / fallSpeed);
  if (slowField.until === 0) return plain;
  const top = rules.field.catchY - slowDepth(rules, slowField.until - Math.max(0, plain));
  const enters = Math.max(slowField.from, Math.ceil((top - drop.y) / fallSpeed));
  return plain + Math.max(0, Math.min(plain - enters, Math.floor((slowField.until - enters) / 2)));
}

/** Tries catching and dodging each drop in sight. `handX` is where the catcher will be by then. */
export function planRoute(view: BotView, settings: PlanSettings, handX: number): BotPlan {
  const { rules, stride } = view;
  const ticksTo = (drop: SeenDrop, y: number): number => ticksUntil(view, drop, y);
  const drops = view.drops
    .filter((drop) => !view.lockedOut || 'powerUp' in drop)
    .filter((drop) => ticksTo(drop, rules.field.catchY) > settings.delay)
    .slice(0, settings.foresight);

  function best(index: number, prospect: Prospect, x: number, now: number): BotPlan {
    if (prospect.remaining < 0) return { value: BUST, waypoints: [] };
    if (index === drops.length || prospect.bought.length === SLOT_COUNT) {
      return { value: settings.policy(prospect, view), waypoints: [] };
    }
    const drop = drops[index];
    const opens = ticksTo(drop, rules.field.catchY - rules.drop.height / 2);
    const closes = ticksTo(drop, rules.field.catchY) + 1;
    const width = 'price' in drop ? rules.drop.itemWidth : rules.drop.powerUpWidth;
    const pull = 'price' in drop && drop.price <= prospect.remaining ? view.magnetReach : 0;
    const reach = (rules.catcher.width + width) / 2 + pull;
    const travel = Math.max(0, opens - now) * stride;
    const later = { ...prospect, seconds: view.seconds + 0.5 - opens / TICKS_PER_SECOND };

    const targets = [
      drop.x,
      Math.min(x, drop.x - reach - SAFETY),
      Math.max(x, drop.x + reach + SAFETY)
    ];
    let chosen: BotPlan = { value: NO_WAY, waypoints: [] };
    for (const wanted of targets) {
      const target = clampCatcher(rules, wanted);
      const reached = x + Math.max(-travel, Math.min(travel, target - x));
      const caught = Math.abs(reached - drop.x) < reach;
      const until = Math.max(now, caught ? opens + 1 : closes);
      const next = caught ? afterCatching(later, drop, view) : later;
      const rest = best(index + 1, next, reached, until);
      // Of two equal plans, the one with less running about wins.
      const value = rest.value - Math.abs(target - x) / rules.field.width;
      if (value > chosen.value) {
        chosen = { value, waypoints: [{ x: target, until }, ...rest.waypoints] };
      }
    }
    return chosen;
  }

  return best(0, prospectOf(view), handX, settings.delay);
}
