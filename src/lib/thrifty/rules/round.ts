import type { ModeRules, RoundSpec } from './mode-rules';
import type { Sponsorship } from './setup';
import {
  PACE,
  SLOT_COUNT,
  TICKS_PER_SECOND,
  type Agent,
  type Category,
  type PowerUp
} from './constants';

/** Left, neither or right. */
export type Move = -1 | 0 | 1;
export type Outcome = 'cleared' | 'bust' | 'timeout';

export interface Gear {
  category: Category;
  price: number;
  value: number;
}

interface Placed {
  /** Centre, in units. */
  x: number;
  /** The reading of the fall clock at which it appears. */
  at: number;
}

export interface ItemDrop extends Placed, Gear {
  kind: 'item';
  /** It falls only once this Spree has been caught. */
  spree?: PowerUpDrop;
}

export interface PowerUpDrop extends Placed {
  kind: 'powerUp';
  powerUp: PowerUp;
  /** Chance dealt in advance, so that playing a round needs no random generator. */
  roll: number;
}

export interface SponsorDrop extends Placed, Omit<Sponsorship, 'rate'> {
  kind: 'sponsor';
}

export type Drop = ItemDrop | PowerUpDrop | SponsorDrop;

export const TIMED_EFFECTS = [
  'slowMotion',
  'speedUp',
  'hint',
  'timeFreeze',
  'slotLock',
  'haste',
  'vision',
  'magnet'
] as const;
export type TimedEffect = (typeof TIMED_EFFECTS)[number];

/** One round in progress, as plain data. The read-only parts are shared between copies. */
export interface Round {
  readonly rules: ModeRules;
  readonly spec: RoundSpec;
  readonly drops: readonly Drop[];
  leadTicks: number;
  ticksLeft: number;
  fallClock: number;
  catcherX: number;
  remaining: number;
  slots: (Gear | null)[];
  /** Places in `drops` of what is on the field, lowest first. */
  falling: number[];
  nextDrop: number;
  /** Ticks that each effect still lasts. */
  timers: Record<TimedEffect, number>;
  /** -1 when no slot is locked. */
  lockedSlot: number;
  multiplier: boolean;
  pointDrains: number;
  sponsorPoints: number;
  outcome: Outcome | null;
  /** The item that caused a bust. */
  bustBy: Gear | null;
  /** The rest stay as they begin outside Arcade and Co-op. Copies share the lists and the map. */
  sprees: readonly PowerUpDrop[];
  agent: Agent;
  abilitiesUsed: number;
  /** The way that a dash is going. */
  dash: Move;
  slowFieldTicks: number;
  /** How far each slowed drop is behind the fall clock. */
  lags: ReadonlyMap<Drop, number> | null;
  held: ItemDrop | null;
  holdTicks: number;
}

export function createRound(rules: ModeRules, spec: RoundSpec, drops: readonly Drop[]): Round {
  return {
    rules,
    spec,
    drops,
    leadTicks: rules.leadTicks,
    ticksLeft: spec.ticks,
    fallClock: 0,
    catcherX: rules.field.width / 2,
    remaining: spec.budget,
    slots: Array<Gear | null>(SLOT_COUNT).fill(null),
    falling: [],
    nextDrop: 0,
    timers: {
      slowMotion: 0,
      speedUp: 0,
      hint: 0,
      timeFreeze: 0,
      slotLock: 0,
      haste: 0,
      vision: 0,
      magnet: 0
    },
    lockedSlot: -1,
    multiplier: false,
    pointDrains: 0,
    sponsorPoints: 0,
    outcome: null,
    bustBy: null,
    sprees: [],
    agent: 'jett',
    abilitiesUsed: 0,
    dash: 0,
    slowFieldTicks: 0,
    lags: null,
    held: null,
    holdTicks: 0
  };
}

export function copyRound(round: Round): Round {
  const { slots, falling, timers } = round;
  return { ...round, slots: [...slots], falling: [...falling], timers: { ...timers } };
}

export function paceOf({ timers }: Round): number {
  if (timers.slowMotion > 0) return PACE.slow;
  return timers.speedUp > 0 ? PACE.fast : PACE.normal;
}

export function gearOf(round: Round): Gear[] {
  return round.slots.filter((slot) => slot !== null);
}

/** The slot that the next item fills, or -1 while the only empty one is locked. */
export function openSlot(round: Round): number {
  return round.slots.findIndex((slot, index) => slot === null && index !== round.lockedSlot);
}

/** Items pass through free while there is no slot for one, or while one is being held. */
export const letsItemsPass = (round: Round): boolean => round.held !== null || openSlot(round) < 0;

export const willFall = (round: Round, drop: Drop): boolean =>
  drop.kind !== 'item' || !drop.spree || round.sprees.includes(drop.spree);

export function wholeSecondsLeft(round: Round): number {
  return Math.floor(round.ticksLeft / TICKS_PER_SECOND);
}
