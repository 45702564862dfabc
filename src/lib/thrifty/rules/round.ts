import type { Sponsorship } from './setup';
import {
  PACE,
  SLOT_COUNT,
  TICKS_PER_SECOND,
  type Category,
  type PowerUp,
  type RoundSpec,
  type Tuning
} from './tuning';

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

export const TIMED_EFFECTS = ['slowMotion', 'speedUp', 'hint', 'timeFreeze', 'slotLock'] as const;
export type TimedEffect = (typeof TIMED_EFFECTS)[number];

/** One round in progress, as plain data. The read-only parts are shared between copies. */
export interface Round {
  readonly tuning: Tuning;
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
}

export function createRound(tuning: Tuning, spec: RoundSpec, drops: readonly Drop[]): Round {
  return {
    tuning,
    spec,
    drops,
    leadTicks: tuning.leadTicks,
    ticksLeft: spec.ticks,
    fallClock: 0,
    catcherX: tuning.field.width / 2,
    remaining: spec.budget,
    slots: Array<Gear | null>(SLOT_COUNT).fill(null),
    falling: [],
    nextDrop: 0,
    timers: { slowMotion: 0, speedUp: 0, hint: 0, timeFreeze: 0, slotLock: 0 },
    lockedSlot: -1,
    multiplier: false,
    pointDrains: 0,
    sponsorPoints: 0,
    outcome: null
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

export function wholeSecondsLeft(round: Round): number {
  return Math.floor(round.ticksLeft / TICKS_PER_SECOND);
}
