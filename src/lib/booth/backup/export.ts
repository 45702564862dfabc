import { venue } from '$lib/event/venue.svelte';
import { hasResult, toStoredRun, type RunRecord } from '$lib/thrifty/boards/run';
import { bundleFor, NOTHING } from '$lib/thrifty/record/bundle';
import { writerOf } from '$lib/thrifty/record/device-log';
import { countIn } from '$lib/thrifty/record/entry';
import { eventOf } from '$lib/thrifty/record/facts';
import { writeBackup, type BackupContents } from '$lib/thrifty/record/files';
import { withDatabase } from '$lib/thrifty/runs/database';
import { detailsOf } from '$lib/thrifty/runs/details';
import { inRecord } from '$lib/thrifty/runs/record';
import { runSaver } from '$lib/thrifty/runs/run-saver';
import { readEventRuns, readRecords } from '$lib/thrifty/runs/store';
import type { IndexedLog } from '$lib/thrifty/runs/stored-log';

export interface Backup {
  text: string;
  /** Call it once the file has really been taken. */
  markSaved(): Promise<void>;
}

const runIds = ({ tables, state }: IndexedLog): Promise<string[]> =>
  tables.runs.where({ eventId: state.eventId }).primaryKeys();

async function contentsOf(log: IndexedLog, withDetails: boolean): Promise<BackupContents> {
  const sender = { from: writerOf(log.state), madeAt: log.self.now };
  return {
    event: eventOf(log.state.facts, await log.readPictures()),
    bundle: await bundleFor(log, NOTHING, sender, { maxPictureBytes: 0 }),
    details: withDetails ? await detailsOf(log.tables, await runIds(log)) : undefined
  };
}

/** When storage is too full even to upgrade, whatever can still be read is saved as loose runs. */
async function whatCanBeRead(eventId: string, withDetails: boolean): Promise<BackupContents> {
  const records = await readRecords(await readEventRuns(eventId));
  const ids = records.map(({ run }) => run.id);
  return {
    event: venue.event?.id === eventId ? venue.event : null,
    runs: records.filter(({ run }) => !run.isUnfinished).map(toStoredRun),
    details: withDetails ? await withDatabase((tables) => detailsOf(tables, ids)) : undefined
  };
}

/** The latest state of each run that storage has not taken. */
function waitingRecords(eventId: string): RunRecord[] {
  const latest = new Map(runSaver.waiting.map((record) => [record.run.id, record]));
  return [...latest.values()].filter(({ run }) => run.eventId === eventId && hasResult(run));
}

/** The whole record of an event, with any runs that storage has not taken yet. */
export async function backupOf(
  eventId: string,
  { withDetails = false, progress }: { withDetails?: boolean; progress?: unknown } = {}
): Promise<Backup> {
  const contents = await inRecord((log) => contentsOf(log, withDetails), eventId).catch(() =>
    whatCanBeRead(eventId, withDetails)
  );
  const waiting = waitingRecords(eventId);
  const runs = [...(contents.runs ?? []), ...waiting.map(toStoredRun)];
  const given = waiting.flatMap(({ run, details }) => (details ? { id: run.id, ...details } : []));
  const details = contents.details?.concat(given);
  const { bundle } = contents;
  return {
    text: writeBackup({ ...contents, runs, details, progress }),
    async markSaved() {
      if (!bundle) return;
      await inRecord(async ({ state }) => {
        const saved = details?.map(({ id }) => id) ?? state.backedUp?.details ?? [];
        state.backedUp = { heads: bundle.heads, details: saved };
      }, eventId);
    }
  };
}

export interface NotBackedUp {
  /** How many runs are new or changed since the last backup. */
  runs: number;
  /** How many runs have details that no organiser's export holds. */
  details: number;
}

export async function countNotBackedUp(log: IndexedLog): Promise<NotBackedUp> {
  const { backedUp } = log.state;
  const ids = await runIds(log);
  const saved = new Set(backedUp?.details);
  const given = new Set(await log.tables.details.toCollection().primaryKeys());
  const details = ids.filter((id) => given.has(id) && !saved.has(id)).length;
  if (!backedUp) return { runs: ids.length, details };

  const changed = new Set<string>();
  for (const writer of Object.keys(log.state.heads))
    for (const { about = '' } of await log.range(writer, countIn(backedUp.heads, writer), Infinity))
      changed.add(about);
  return { runs: ids.filter((id) => changed.has(id)).length, details };
}
