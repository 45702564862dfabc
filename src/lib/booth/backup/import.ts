import { fail, problem, type Problem } from '$lib/core/errors/error';
import { checkSize } from '$lib/core/stored-file';
import { newId } from '$lib/device/identity';
import { hasResult, isFromTheFuture, type Run } from '$lib/thrifty/boards/run';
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
  type CheckedFile,
  type EventFile,
  type RefusedRun
} from '$lib/thrifty/record/files';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import {
  inTransaction,
  withDatabase,
  type StoredLog,
  type Tables
} from '$lib/thrifty/runs/database';
import { addDetails } from '$lib/thrifty/runs/details';
import { withLog, type IndexedLog } from '$lib/thrifty/runs/stored-log';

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

type Stored = Omit<ImportResult, 'isPack' | 'eventId' | 'refused' | 'addedDetails'>;

async function storeEvent(
  log: IndexedLog,
  file: EventFile,
  checked: CheckedFile,
  { via, secret }: ImportJob
): Promise<Stored> {
  const { state, self } = log;
  const { bundle } = checked;
  const old = checked.old.get(state.eventId) ?? {};
  const runEntries = bundle?.entries.filter(({ kind }) => kind === 'run') ?? [];
  // Two devices that upgraded the same run each have an entry for it, so runs are counted by id.
  const offered = new Set([
    ...runEntries.map(({ about = '' }) => about),
    ...(old.records ?? []).map(({ run }) => run.id)
  ]);
  const had = await log.tables.runs.bulkGet([...offered]);
  const lacking = [...offered].filter((_, at) => !had[at] || had[at].isUnfinished);

  const { added = [], forks = [] } = bundle ? await receive(log, bundle, via) : {};
  if (secret) state.secret = secret;
  const oldEntries = await takeOldData(log, old);
  const sealed = (old.records ?? []).flatMap(({ run, details }) =>
    details && 'sealed' in details ? { id: run.id, ...details } : []
  );
  await recordContacts(log, sealed);
  const runs = (await log.tables.runs.bulkGet(lacking)).filter(
    (run): run is Run => !!run && hasResult(run)
  );
  const refusedEntries = added.filter(({ refused }) => refused).length;
  const nameOf = (writer?: string): string | undefined =>
    state.facts.devices.find(({ id }) => id === writer)?.name;
  return {
    eventName: state.facts.event?.settings.name ?? null,
    sender: nameOf(bundle?.from) ?? file.devices[0]?.name ?? '',
    peer: bundle && { id: bundle.from, heads: bundle.heads, picturesTag: bundle.picturesTag },
    addedRuns: runs.length,
    addedChanges: added.length + oldEntries - runs.length - refusedEntries,
    refusedEntries,
    forks: forks.map((writer) => nameOf(writer) ?? ''),
    fromTheFuture: runs.filter((run) => isFromTheFuture(run, self.now)).length
  };
}

/** Runs that storage would not take may be exported with those of another event. */
async function storeOtherEvents(
  tables: Tables,
  file: EventFile,
  checked: CheckedFile,
  self: Self
): Promise<void> {
  for (const [eventId, old] of checked.old) {
    if (eventId === file.eventId) continue;
    if (!(await tables.erasedEvents.get(eventId)))
      await withLog(tables, eventId, self, (log) => takeOldData(log, old));
    else
      for (const { run } of old.records ?? [])
        checked.refused.push({ place: 0, name: run.name, cause: problem('import.runEventErased') });
  }
}

/** Checks every new run against its replay, then stores everything in a single commit. */
export async function importFile(
  job: ImportJob,
  onProgress: (progress: ImportProgress) => void
): Promise<ImportResult> {
  checkSize(job.file.size);
  const file = readEventFile(await job.file.text());
  const { eventId, isPack, progress } = file;
  const state = await withDatabase(({ logs }) => logs.get(eventId));
  checkSender(job, file, state);

  const checked = checkEventFile(file, state?.heads ?? {}, (done, total) => {
    if (done % PROGRESS_EVERY === 0) onProgress({ checked: done, total });
  });
  onProgress({ checked: 1, total: 1 });
  if (!job.hasPin && checked.details.length > 0) fail('import.needsPin');

  const self = { ...job.self, newId };
  return inTransaction(async (tables) => {
    const stored = await withLog(tables, eventId, self, (log) =>
      storeEvent(log, file, checked, job)
    );
    await storeOtherEvents(tables, file, checked, self);
    const addedDetails = await addDetails(tables, checked.details);
    return { ...stored, isPack, eventId, addedDetails, refused: checked.refused, progress };
  });
}
