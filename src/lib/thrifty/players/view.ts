import { usesLeft } from '$lib/thrifty/rules/actions';
import { dropY, magnetReach, strideNow } from '$lib/thrifty/rules/field';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import {
  gearOf,
  openSlot,
  paceOf,
  wholeSecondsLeft,
  type Gear,
  type Round
} from '$lib/thrifty/rules/round';
import {
  PACE,
  TICKS_PER_SECOND,
  type Agent,
  type Category,
  type PowerUp
} from '$lib/thrifty/rules/constants';

export interface SeenItem {
  category: Category;
  price: number;
  /** Only in Showdown, where an item shows what it is worth. */
  value?: number;
}

export type SeenDrop = { index: number; x: number; y: number } & (SeenItem | { powerUp: PowerUp });

/** What is on the screen: no hidden values, and nothing that has yet to appear. */
export interface BotView {
  rules: ModeRules;
  budget: number;
  remaining: number;
  seconds: number;
  bought: SeenItem[];
  lockedOut: boolean;
  catcherX: number;
  /** Units a tick. */
  fallSpeed: number;
  stride: number;
  magnetReach: number;
  secondsBetweenDrops: number;
  agent: Agent;
  usesLeft: number;
  /** Ticks from now between which drops near the catcher are slowed. */
  slowField: { from: number; until: number };
  /** In Co-op, the catch that waits to be bought or rejected. */
  held: SeenItem | null;
  /** Those that can still be caught, lowest first. */
  drops: SeenDrop[];
}

export function viewOf(round: Round): BotView {
  const { rules, spec } = round;
  const seen = ({ category, price, value }: Gear): SeenItem =>
    rules.match ? { category, price, value } : { category, price };
  const drops = round.falling.flatMap((index): SeenDrop | [] => {
    const drop = round.drops[index];
    // Bots are not customers.
    if (drop.kind === 'sponsor') return [];
    const place = { index, x: drop.x, y: dropY(round, drop) };
    return drop.kind === 'item' ? { ...place, ...seen(drop) } : { ...place, powerUp: drop.powerUp };
  });
  return {
    rules,
    budget: spec.budget,
    remaining: round.remaining,
    seconds: wholeSecondsLeft(round),
    bought: gearOf(round).map(seen),
    lockedOut: openSlot(round) < 0,
    catcherX: round.catcherX,
    fallSpeed: (spec.fall * paceOf(round)) / PACE.normal,
    stride: strideNow(round),
    magnetReach: magnetReach(round),
    agent: round.agent,
    usesLeft: usesLeft(round),
    slowField: { from: 0, until: round.slowFieldTicks },
    held: round.held && seen(round.held),
    secondsBetweenDrops: spec.gap / TICKS_PER_SECOND,
    drops: drops.filter((drop) => drop.y <= rules.field.catchY)
  };
}
