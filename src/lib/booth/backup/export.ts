import { venue } from '$lib/event/venue.svelte';
import { hasResult, toStoredRun, type RunRecord } from '$lib/thrifty/boards/run';
import { bundleFor, NOTHING } from '$lib/thrifty/record/bundle';
import { writerOf } from '$lib/thrifty/record/device-log';
import { countIn } from '$lib/thrifty/record/entry';
import { eventOf } from '$lib/thrifty/record/facts';
import { writeBackup, type BackupContents } from '$lib/thrifty/record/files';
import { inRecord } from '$lib/thrifty/runs/record';
import { runSaver } from '$lib/thrifty/runs/run-saver';
import { readEventRuns, readRecords } from '$lib/thrifty/runs/store';
import type { IndexedLog } from '$lib/thrifty/runs/stored-log';

export interface Backup {
  text: string;
  /** Call it once the file has really been taken. */
  markSaved(): Promise<void>;
}

async function contentsOf(log: IndexedLog): Promise<BackupContents> {
  const sender = { from: writerOf(log.state), madeAt: log.self.now };
  return {
    event: eventOf(log.state.facts, await log.readPictures()),
    bundle: await bundleFor(log, NOTHING, sender, { maxPictureBytes: 0 })
  };
}

/** When storage is too full even to upgrade, whatever can still be read is saved as loose runs. */
async function whatCanBeRead(eventId: string): Promise<BackupContents> {
  const records = await readRecords(await readEventRuns(eventId));
  return {
    event: venue.event?.id === eventId ? venue.event : null,
    runs: records.filter(({ run }) => !run.isUnfinished).map(toStoredRun)
  };
}

/** The latest state of each run that storage has not taken. */
function waitingRecords(eventId: string): RunRecord[] {
  const latest = new Map(runSaver.waiting.map((record) => [record.run.id, record]));
  return [...latest.values()].filter(({ run }) => run.eventId === eventId && hasResult(run));
}

function toLooseRun(record: RunRecord): object {
  const { details } = record;
  return { ...toStoredRun(record), ...(details && 'sealed' in details && { details }) };
}

/** The whole record of an event, with any runs that storage has not taken yet. */
export async function backupOf(
  eventId: string,
  { progress }: { progress?: unknown } = {}
): Promise<Backup> {
  const contents = await inRecord(contentsOf, eventId).catch(() => whatCanBeRead(eventId));
  const runs = [...(contents.runs ?? []), ...waitingRecords(eventId).map(toLooseRun)];
  const { bundle } = contents;
  return {
    text: writeBackup({ ...contents, runs, progress }),
    async markSaved() {
      if (!bundle) return;
      await inRecord(async ({ state }) => (state.backedUp = { heads: bundle.heads }), eventId);
    }
  };
}

/** How many runs are new or changed since the last backup. */
export async function countNotBackedUp(log: IndexedLog): Promise<number> {
  const { backedUp, eventId } = log.state;
  const runs = log.tables.runs.where({ eventId });
  if (!backedUp) return runs.count();

  const changed = new Set<string>();
  for (const writer of Object.keys(log.state.heads))
    for (const { about = '' } of await log.range(writer, countIn(backedUp.heads, writer), Infinity))
      changed.add(about);
  return (await runs.primaryKeys()).filter((id) => changed.has(id)).length;
}
