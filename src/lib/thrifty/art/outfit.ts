import type { Layer } from '$lib/core/art';

/** Particles thrown from one point. */
export interface Spray {
  kind: 'spark' | 'coin' | 'sparkle' | 'confetti' | 'ring' | 'catchToken' | 'victoryToken';
  count?: number;
  colours?: readonly string[];
  /** The fastest, in pixels a second. */
  speed?: number;
  /** Radians from straight up, and how far to either side of that. */
  aim?: number;
  spread?: number;
  gravity?: number;
  /** Seconds until they appear. */
  delay?: number;
}

export interface Burst extends Spray {
  x: number;
  y: number;
}

/** What a player has unlocked and put on, as data, so that the stage needs no code for it. */
export interface Outfit {
  jersey?: Layer[];
  /** A token is 28 across, and is what particles of that kind look like. */
  catchEffect?: { token: Layer[]; bursts: Spray[] };
  victory?: { token: Layer[]; bursts: Burst[] };
}
