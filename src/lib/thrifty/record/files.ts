import * as v from 'valibot';
import { fail, type Problem } from '$lib/core/errors/error';
import { splitFile, type SplitFile } from './json-parts';
import { NO_EVENT } from '$lib/core/no-event';
import { damagedAt, readStoredFile, writeStoredFile } from '$lib/core/stored-file';
import { truncated } from '$lib/core/truncate';
import { parseEvent, type BoothEvent } from '$lib/event/schema';
import { MAX_PLAYERS, MIN_PLAYERS } from '$lib/thrifty/boards/bracket';
import type { PrivateDetails, RunRecord } from '$lib/thrifty/boards/run';
import { NEWEST_VERSION } from '$lib/thrifty/rules/setup';
import { Bundle, checkBundle, type CheckedBundle } from './bundle';
import { checkStep, problemIn } from './check';
import { Time, type Heads } from './entry';
import { LeadHint, TournamentStep } from './kinds';
import type { OldData } from './old-data';
import { readStoredRun, type playReplay } from './stored-run';

const MOST_STEPS = 2000;

const OldDevice = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{0,64}$/)),
  name: v.pipe(v.string(), v.maxLength(40))
});

const OldTournament = v.object({
  players: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(240))),
    v.minLength(MIN_PLAYERS),
    v.maxLength(MAX_PLAYERS)
  ),
  // Counted first, so that an endless log is refused before any of it is played.
  log: v.pipe(
    v.array(v.any()),
    v.maxLength(MOST_STEPS),
    v.array(
      v.pipe(
        TournamentStep,
        v.check((step) => !problemIn(() => checkStep(step)))
      )
    )
  )
});

/** Version 2 holds a bundle. Version 1 held the event, its runs and its tournament as they stood. */
const Contents = v.object({
  bundle: v.optional(Bundle),
  progress: v.optional(v.unknown()),
  event: v.optional(v.unknown(), null),
  lead: v.optional(LeadHint),
  madeAt: v.optional(Time),
  runs: v.optional(v.array(v.unknown())),
  /** The device that made the file comes first. */
  devices: v.optional(v.pipe(v.array(OldDevice), v.maxLength(1000)), []),
  tournament: v.optional(OldTournament)
});

export type RunDetails = PrivateDetails & { id: string };

/** A backup, a hand-over or an event pack, read but with no replay checked yet. */
export interface EventFile extends Omit<v.InferOutput<typeof Contents>, 'event'> {
  isPack: boolean;
  eventId: string;
  event: BoothEvent | null;
}

export interface BackupContents {
  /** As in an event pack, so that a backup can stand in for one. It carries the pictures. */
  event?: BoothEvent | null;
  bundle?: Bundle;
  /** Runs that storage has not taken, and that are therefore in no log. */
  runs?: object[];
  progress?: unknown;
}

export function writeBackup(contents: BackupContents): string {
  const { event, bundle } = contents;
  return writeStoredFile('thrifty-backup', {
    ...contents,
    // The bundle has the result, with who closed it.
    event: event && (bundle ? { ...event, result: null } : event)
  });
}

/** A pack holds no run, and no result that names one. `drawn` has the icons for `thrifty export`. */
export const writeEventPack = (event: BoothEvent, lead?: LeadHint, drawn?: object): string =>
  writeStoredFile('thrifty-event', { event: { ...event, result: null }, lead, drawn });

function checkedEvent(data: unknown): BoothEvent {
  const event = parseEvent(data);
  if (typeof event === 'string') throw damagedAt(event);
  if ((event.settings.rulesVersion ?? 1) > NEWEST_VERSION) fail('file.newer');
  return event;
}

/** The lists that make a backup long. */
export const [RUNS, ENTRIES] = ['runs', 'bundle.entries'];

export const splitEventFile = (file: Blob): Promise<SplitFile> => splitFile(file, [RUNS, ENTRIES]);

export function readEventFile(text: string): EventFile {
  if (/^Th[\w-]{12}/.test(text)) fail('import.isRun');
  const data = readStoredFile(text);
  if (data.format === 'thrifty-progress') fail('import.isProgress');
  if (data.format === 'thrifty-savings') fail('import.isSavings');
  if (data.format === 'thrifty-player') fail('import.isPlayer');
  if (data.format === 'thrifty-key') fail('import.isKey');
  const parsed = v.safeParse(Contents, data, { abortEarly: true });
  if (!parsed.success) throw damagedAt(v.getDotPath(parsed.issues[0]));

  const { bundle, runs } = parsed.output;
  const isPack = data.format === 'thrifty-event';
  if (!isPack && !bundle && !runs) throw damagedAt('runs');
  const event = isPack || parsed.output.event !== null ? checkedEvent(parsed.output.event) : null;
  if (bundle && event && bundle.eventId !== event.id) throw damagedAt('event.id');
  return { ...parsed.output, isPack, event, eventId: bundle?.eventId ?? event?.id ?? NO_EVENT };
}

export interface RefusedRun {
  /** From 1, in the file's order. */
  place: number;
  name: string;
  cause: Problem;
}

export interface CheckedRuns {
  /** By event. Runs that storage would not take may be from several. */
  old: Map<string, OldData>;
  /** Only an organiser's export of version 1 has details that are not sealed. */
  details: RunDetails[];
  refused: RefusedRun[];
}

export interface CheckedFile extends CheckedRuns {
  bundle?: CheckedBundle;
}

interface RunOptions {
  /** How many runs come before these in the file. */
  first?: number;
  play?: typeof playReplay;
  advance?: () => void;
}

export function checkRuns(runs: unknown[], { first = 0, play, advance }: RunOptions): CheckedRuns {
  const old = new Map<string, OldData>();
  const details: RunDetails[] = [];
  const refused: RefusedRun[] = [];

  function keep(record: RunRecord): void {
    const ofEvent = old.get(record.run.eventId) ?? {};
    old.set(record.run.eventId, ofEvent);
    (ofEvent.records ??= []).push(record);
    if (record.details && !('sealed' in record.details))
      details.push({ id: record.run.id, ...record.details });
  }

  runs.forEach((stored, at) => {
    advance?.();
    const cause = problemIn(() => keep(readStoredRun(stored, play)));
    const { name } = (stored ?? {}) as { name?: unknown };
    if (cause)
      refused.push({
        place: first + at + 1,
        name: typeof name === 'string' ? truncated(name, 40) : '',
        cause
      });
  });
  return { old, details, refused };
}

/** Plays every replay in the file that `heads` lacks. It calls `advance` for each run and entry. */
export function checkEventFile(file: EventFile, heads: Heads, advance?: () => void): CheckedFile {
  const { eventId, event, lead, devices, tournament, runs = [] } = file;
  const { old, ...rest } = checkRuns(runs, { advance });
  old.set(eventId, { ...old.get(eventId), event, lead, devices, tournament });
  return { ...rest, old, bundle: file.bundle && checkBundle(file.bundle, heads, advance) };
}

/** A name that every file system takes, such as `thrifty-winter-fair-backup-2026-12-25-1730.json`. */
export function fileName(
  eventName: string,
  what: string,
  localTime: string,
  extension: string
): string {
  const stamp = localTime.replace('T', '-').replace(':', '');
  const words = `thrifty ${eventName} ${what}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${words.join('-')}-${stamp}.${extension}`;
}
