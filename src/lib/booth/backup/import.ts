import { fail, problem, type Problem } from '$lib/core/errors/error';
import { checkSize } from '$lib/core/stored-file';
import { newId } from '$lib/device/identity';
import { isFromTheFuture, type Run } from '$lib/thrifty/boards/run';
import type { Holdings } from '$lib/thrifty/record/bundle';
import {
  receive,
  takeOldData,
  writerOf,
  type Self,
  type Via
} from '$lib/thrifty/record/device-log';
import {
  checkEventFile,
  readEventFile,
  splitEventFile,
  type CheckedFile,
  type CheckedRuns,
  type EventFile,
  type RefusedRun,
  type RunDetails
} from '$lib/thrifty/record/files';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import {
  inTransaction,
  withDatabase,
  type StoredLog,
  type Tables
} from '$lib/thrifty/runs/database';
import { addDetails, eraseDetails } from '$lib/thrifty/runs/details';
import { withLog, type IndexedLog } from '$lib/thrifty/runs/stored-log';
import { checkLaterParts, type LaterParts } from './later-parts';

export interface ImportJob {
  file: Blob;
  via: Via;
  self: Omit<Self, 'newId'>;
  /** Plain contact details are taken only by a device that can lock them away. */
  hasPin: boolean;
  /** Anything from another event is refused. */
  onlyEventId?: string;
  /** Nobody has given the PIN, so only a device that has checked in is heard. */
  isUnattended?: boolean;
  /** The sender is moving to this address, which carries on its log under this secret. */
  secret?: string;
}

export interface ImportResult {
  isPack: boolean;
  eventId: string;
  /** Null for runs outside any event. */
  eventName: string | null;
  /** The sender's name, if it is known. */
  sender: string;
  /** What the sender holds, if it sent a bundle. */
  peer?: Holdings & { id: string };
  addedRuns: number;
  /** Entries besides runs: names, edits, settings and results. */
  addedChanges: number;
  addedDetails: number;
  refused: RefusedRun[];
  /** How many entries failed their checks. They are listed with the event's devices. */
  refusedEntries: number;
  /** The names of devices whose logs were left out, because the two sides hold different versions. */
  forks: string[];
  fromTheFuture: number;
  progress?: unknown;
}

export interface ImportProgress {
  checked: number;
  total: number;
}

export type ImportMessage =
  { progress: ImportProgress } | { imported: ImportResult } | { failure: Problem };

const PROGRESS_EVERY = 100;

function checkSender(job: ImportJob, { eventId, bundle }: EventFile, state?: StoredLog): void {
  if (job.onlyEventId && job.onlyEventId !== eventId) fail('import.otherEvent');
  if (!job.isUnattended) return;
  const isKnown = state?.facts.devices.some(
    ({ id }) => id === bundle?.from && id !== writerOf(state)
  );
  if (!isKnown) fail('import.strangeDevice');
}

/** Stores runs that are in no log, and resolves to how many entries their own event gained. */
async function storeRuns(
  log: IndexedLog,
  { old }: CheckedRuns,
  refused: RefusedRun[]
): Promise<number> {
  const { tables, state, self } = log;
  const own = old.get(state.eventId) ?? {};
  const added = await takeOldData(log, own);
  const sealed = (own.records ?? []).flatMap(({ run, details }) =>
    details && 'sealed' in details ? { id: run.id, ...details } : []
  );
  await recordContacts(log, sealed);
  // Runs that storage would not take may be exported with those of another event.
  for (const [eventId, data] of old) {
    if (eventId === state.eventId) continue;
    if (!(await tables.erasedEvents.get(eventId)))
      await withLog(tables, eventId, self, (other) => takeOldData(other, data));
    else
      for (const { run } of data.records ?? [])
        refused.push({ place: 0, name: run.name, cause: problem('import.runEventErased') });
  }
  return added;
}

async function storeFile(
  tables: Tables,
  file: EventFile,
  checked: CheckedFile,
  later: LaterParts,
  job: ImportJob
): Promise<ImportResult> {
  const self = { ...job.self, newId };
  let [addedRuns, fromTheFuture] = [0, 0];
  function onResult(run: Run): void {
    addedRuns++;
    if (isFromTheFuture(run, self.now)) fromTheFuture++;
  }
  const inLog = <T>(work: (log: IndexedLog) => Promise<T>): Promise<T> =>
    withLog(tables, file.eventId, self, (log) => work(Object.assign(log, { onResult })));
  const bundle = checked.bundle && {
    ...checked.bundle,
    follows: { ...checked.bundle.follows, ...later.lastKnown },
    later: later.entries
  };
  const merged = await inLog(async (log) => {
    const received = bundle && (await receive(log, bundle, job.via));
    if (job.secret) log.state.secret = job.secret;
    return received;
  });
  const refused = checked.refused.concat(later.refused);
  const ofErased: RunDetails[] = [];
  let [added, addedDetails] = [merged?.added ?? 0, 0];
  for (const read of [async () => checked, ...later.runs]) {
    const runs = await read();
    added += await inLog((log) => storeRuns(log, runs, refused));
    addedDetails += await addDetails(tables, runs.details);
    const stored = await tables.runs.bulkGet(runs.details.map(({ id }) => id));
    ofErased.push(...runs.details.filter((_, at) => stored[at]?.erased));
  }
  // Again, for the Guest runs with the same contact that came in a later part.
  await eraseDetails(tables, ofErased);

  const { facts } = await inLog(async ({ state }) => state);
  const refusedEntries = merged?.refused ?? 0;
  const nameOf = (writer?: string): string | undefined =>
    facts.devices.find(({ id }) => id === writer)?.name;
  return {
    isPack: file.isPack,
    eventId: file.eventId,
    eventName: facts.event?.settings.name ?? null,
    sender: nameOf(bundle?.from) ?? file.devices[0]?.name ?? '',
    peer: bundle && { id: bundle.from, heads: bundle.heads, picturesTag: bundle.picturesTag },
    addedRuns,
    addedChanges: added - addedRuns - refusedEntries,
    addedDetails,
    refused,
    refusedEntries,
    forks: merged?.forks.map((writer) => nameOf(writer) ?? '') ?? [],
    fromTheFuture,
    progress: file.progress
  };
}

/** Checks every new run against its replay, then stores everything in a single commit. */
export async function importFile(
  job: ImportJob,
  onProgress: (progress: ImportProgress) => void
): Promise<ImportResult> {
  checkSize(job.file.size);
  const { outline, parts, count } = await splitEventFile(job.file);
  const file = readEventFile(outline);
  const state = await withDatabase(({ logs }) => logs.get(file.eventId));
  checkSender(job, file, state);

  const total = count + (file.runs?.length ?? 0) + (file.bundle?.entries.length ?? 0);
  let done = 0;
  function advance(): void {
    if (done % PROGRESS_EVERY === 0) onProgress({ checked: done, total });
    done++;
  }
  const heads = state?.heads ?? {};
  const checked = checkEventFile(file, heads, advance);
  const later = await checkLaterParts(file, parts, heads, advance);
  onProgress({ checked: 1, total: 1 });
  if (!job.hasPin && (checked.details.length > 0 || later.hasDetails)) fail('import.needsPin');

  return inTransaction((tables) => storeFile(tables, file, checked, later, job));
}
