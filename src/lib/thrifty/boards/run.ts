import type { GameFacts } from '$lib/thrifty/rules/facts';

export const ORIGINS = ['fresh', 'daily', 'link', 'retry', 'test'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Why the device told the player, before Play, that the run could not win. */
export const BARS = ['prizeOver', 'noAttempt'] as const;
export type Bar = (typeof BARS)[number];

export const barsFor = (prizes: string[], bar: Bar): Record<string, Bar> =>
  Object.fromEntries(prizes.map((id) => [id, bar]));

/** What can be changed after a run has ended. */
export interface Editable {
  /** Empty for a Guest. */
  name: string;
  hidden: boolean;
  staff: boolean;
}

/** One game, without its replay. A stored one is worked out from the event's record. */
export interface Run extends Editable, GameFacts {
  id: string;
  eventId: string;
  deviceId: string;
  /** Milliseconds since 1970 by the device's clock, which may be wrong. */
  endedAt: number;
  /** Missing in runs of version 1. */
  startedAt?: number;
  origin: Origin;
  venue: 'booth' | 'practice';
  pauses: number;
  /** It can win no prize. */
  barred?: Bar;
  /** The prizes that it cannot win, by id. */
  barredFrom?: Record<string, Bar>;
  /** An attempt that was begun and has no result. It is on no board. */
  isUnfinished?: true;
  /** The id of the player's record. A Guest has none. */
  player?: string;
  /** Shared by a player's runs on one device, and by all that the organiser has joined. */
  person?: string;
  /** The organiser's decision on a run that would not count by itself, for each prize. */
  counts?: Record<string, boolean>;
  /** How often each field was set. */
  revisions: Record<keyof Editable, number>;
  erased: boolean;
}

/** Given by a player for the organiser alone. Empty where it was not given. */
export interface PrivateDetails {
  contact: string;
  /** The words that the player agreed to for the prize. */
  consent: string;
  /** When they did. Version 1 did not keep it. */
  agreedAt?: number;
  marketing?: { wording: string; at: number };
  ageGroup: string;
}

/** Details that only the organiser's key opens. */
export interface SealedDetails {
  /** The start of the public key. */
  to: string;
  sealed: string;
}

export interface RunRecord {
  run: Run;
  /** Empty if the run is unfinished or erased. */
  replay: string;
  /** They are plain only while the event has no key. */
  details?: PrivateDetails | SealedDetails;
}

export const UNEDITED = {
  name: '',
  hidden: false,
  staff: false,
  revisions: { name: 0, hidden: 0, staff: 0 },
  erased: false
};

/** All that is left of an erased run. */
export function erased({ id, eventId }: Pick<Run, 'id' | 'eventId'>): RunRecord {
  const nothing = { deviceId: '', endedAt: 0, pauses: 0, score: 0, ruleset: '', outcomes: '' };
  return {
    run: { ...UNEDITED, ...nothing, id, eventId, origin: 'fresh', venue: 'booth', erased: true },
    replay: ''
  };
}

export const hasResult = (run: Run): boolean => !run.erased && !run.isUnfinished;

/** It came as a visitor's code, and so was played on no device that is known here. */
export const isHandedIn = (run: Run): boolean => run.origin === 'link' && !run.deviceId;

/** A run on its own, as a file or the hub's API holds it. */
export function toStoredRun({ run, replay }: RunRecord): object {
  return { ...run, replay };
}

export function edited<Field extends keyof Editable>(
  run: Run,
  field: Field,
  value: Editable[Field]
): Run {
  const revisions = { ...run.revisions, [field]: run.revisions[field] + 1 };
  return { ...run, [field]: value, revisions };
}

/** Clocks that are merely a little apart are given an hour's grace. */
export const isFromTheFuture = (run: Run, now: number): boolean => run.endedAt > now + 3_600_000;

export const isFromBefore = (run: Run, eventCreatedAt = 0): boolean =>
  !run.erased && run.endedAt < eventCreatedAt - 86_400_000;
