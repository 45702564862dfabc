import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Frames this close to one tick count as one, so a 60 Hz screen never skips or doubles a tick. */
const SNAP_MS = 0.25;
/** A hiccup is made up for only this far; the rest is dropped rather than fast-forwarded. */
const MAX_CATCH_UP_MS = 100;
export const STALL_MS = 750;

/** Turns frames at any rate into ticks at a fixed one. */
export class FrameClock {
  /** How far the next tick has come, from 0 to 1. It starts halfway, away from either boundary. */
  fraction = 0.5;
  /** The length of the last frame, as far as it counted. */
  seconds = 0;
  /** Its real length, in milliseconds. 0 for the first after a rest. */
  elapsed = 0;
  stalled = false;
  speed = 1;
  private lastFrame: number | null = null;

  /** The number of ticks due in the frame at `now`. */
  ticksAt(now: number): number {
    const elapsed = (this.elapsed = now - (this.lastFrame ?? now));
    this.lastFrame = now;
    this.stalled = elapsed > STALL_MS;
    const snapped = Math.abs(elapsed - TICK_MS) < SNAP_MS ? TICK_MS : elapsed;
    const counted = this.stalled ? 0 : Math.min(snapped, MAX_CATCH_UP_MS) * this.speed;
    this.seconds = counted / 1000;
    const due = this.fraction + counted / TICK_MS;
    this.fraction = due % 1;
    return Math.floor(due);
  }

  /** Call when frames stop on purpose, so that the gap is not taken for a stall. */
  rest(): void {
    this.lastFrame = null;
    this.fraction = 0.5;
  }
}
