import type { GameFacts } from '$lib/thrifty/rules/facts';

/** Above the player's own naming, so that an organiser's name wins even if it came first. */
export const ORGANISER_REVISION = 2;

export const ORIGINS = ['fresh', 'daily', 'link', 'retry', 'test'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What can be changed after a run has ended. */
export interface Editable {
  /** Empty for a Guest. */
  name: string;
  hidden: boolean;
  staff: boolean;
}

/** One finished game, without its replay. */
export interface Run extends Editable, GameFacts {
  id: string;
  eventId: string;
  deviceId: string;
  /** Milliseconds since 1970 by the device's clock, which may be wrong. */
  endedAt: number;
  origin: Origin;
  venue: 'booth' | 'practice';
  pauses: number;
  /** Counts the edits to each field. Of two copies the higher wins, whatever the clocks say. */
  revisions: Record<keyof Editable, number>;
  erased: boolean;
}

/** Given by a player for the organiser alone. Empty where it was not given. */
export interface PrivateDetails {
  contact: string;
  /** The words that the player agreed to. */
  consent: string;
  ageGroup: string;
}

export interface RunRecord {
  run: Run;
  /** Empty once the run is erased. */
  replay: string;
  details?: PrivateDetails;
}

export const UNEDITED = {
  name: '',
  hidden: false,
  staff: false,
  revisions: { name: 0, hidden: 0, staff: 0 },
  erased: false
};

/** It came as a visitor's code, and so was played on no device that is known here. */
export const isHandedIn = (run: Run): boolean => run.origin === 'link' && !run.deviceId;

/** A run as a file holds it. Private details go in only where they are asked for. */
export function toStoredRun({ run, replay, details }: RunRecord, withDetails = false): object {
  return { ...run, replay, details: withDetails ? details : undefined };
}

/** Differs between any two states that one copy of a run goes through. */
export function revisionOf({ erased, revisions }: Run): number {
  return erased ? -1 : revisions.name + revisions.hidden + revisions.staff;
}

export function edited<Field extends keyof Editable>(
  run: Run,
  field: Field,
  value: Editable[Field],
  atLeast = 1
): Run {
  const revision = Math.max(atLeast, run.revisions[field] + 1);
  return { ...run, [field]: value, revisions: { ...run.revisions, [field]: revision } };
}

/** Clocks that are merely a little apart are given an hour's grace. */
export const isFromTheFuture = (run: Run, now: number): boolean => run.endedAt > now + 3_600_000;

export const isFromBefore = (run: Run, eventCreatedAt = 0): boolean =>
  !run.erased && run.endedAt < eventCreatedAt - 86_400_000;
