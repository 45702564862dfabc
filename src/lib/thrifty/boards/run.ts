export const ORIGINS = ['fresh', 'daily', 'link', 'retry', 'test'] as const;
export type Origin = (typeof ORIGINS)[number];

/** One finished game, without its replay. */
export interface Run {
  id: string;
  eventId: string;
  deviceId: string;
  /** Empty for a Guest. */
  name: string;
  /** Milliseconds since 1970 by the device's clock, which may be wrong. */
  endedAt: number;
  origin: Origin;
  venue: 'booth' | 'practice';
  pauses: number;
  /** Counts edits. Of two copies of a run, the higher revision wins, whatever the clocks say. */
  revision: number;
  erased: boolean;
  /** Worked out from the replay, and kept here so that a board need not read it. */
  score: number;
  ruleset: string;
}

export interface RunRecord {
  run: Run;
  replay: string;
}
