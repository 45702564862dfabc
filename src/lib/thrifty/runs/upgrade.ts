// Brings what version 1 kept in three databases and localStorage into the record, in one commit.
import { Dexie } from 'dexie';
import * as v from 'valibot';
import { NO_EVENT } from '$lib/core/no-event';
import { readLocal, removeLocal, writeLocal } from '$lib/device/local';
import { storageName } from '$lib/device/storage-name';
import type { BoothEvent } from '$lib/event/schema';
import type { Tournament } from '$lib/thrifty/boards/bracket';
import type { Run } from '$lib/thrifty/boards/run';
import { introduce, takeOldData } from '$lib/thrifty/record/device-log';
import { Id } from '$lib/thrifty/record/entry';
import { inTransaction, withDatabase, type Publication, type Tables } from './database';
import { withLog, type IndexedLog } from './stored-log';
import { selfNow } from './this-device';

const UPGRADE = 'upgrade-2';
const OLD_DATABASES = ['thrifty-booth', 'thrifty-hub'].map(storageName);
const OLD_TOURNAMENTS = 'tournament.1';

interface OldTournament extends Tournament {
  focus?: number | null;
  isOnDisplay?: boolean;
  starts?: number;
}

interface OldRows {
  booth: {
    /** An erased event has only its id. */
    events?: { id: string; event: BoothEvent | null }[];
    devices?: { eventId: string; id: string; name: string }[];
    sent?: { eventId: string; errand: string; revisions: Record<string, number> }[];
  };
  hub: {
    runs?: { id: string; sentTo: string; refusal?: string; publish?: Omit<Publication, 'id'> }[];
    /** `readFrom` is the hub's address, a space and a time. */
    events?: { id: string; readFrom: string }[];
  };
  current: BoothEvent | null;
  tournaments: Record<string, OldTournament | undefined>;
}

async function readDatabase(name: string): Promise<object> {
  if (!(await Dexie.exists(name))) return {};
  const database = await new Dexie(name).open();
  const tables = database.tables.map(async (table) => [table.name, await table.toArray()]);
  return Object.fromEntries(await Promise.all(tables).finally(() => database.close()));
}

async function readOldRows(): Promise<OldRows> {
  const [booth, hub] = await Promise.all(OLD_DATABASES.map(readDatabase));
  const venue = readLocal('venue.1') as { event?: BoothEvent } | undefined;
  const stored = readLocal(OLD_TOURNAMENTS) as { byEvent?: OldRows['tournaments'] } | undefined;
  let current = venue?.event ?? null;
  // A result with an id is a copy from a record that the browser has cleared. The lead still has it.
  if (current?.result && 'id' in current.result) current = { ...current, result: null };
  return { booth, hub, current, tournaments: stored?.byEvent ?? {} };
}

/** Gives entries to the runs that have none. A window that was still on version 1 may add more. */
export async function adoptRuns(log: IndexedLog): Promise<void> {
  const runs = (await log.runs()).filter((run) => !('nameKey' in run));
  const replays = await log.tables.replays.bulkGet(runs.map(({ id }) => id));
  const records = runs.map((run, at) => ({ run, replay: replays[at]?.replay ?? '' }));
  await takeOldData(log, { records });
}

/** Version 1's backup notes held this number for each run. */
const oldRevision = ({ erased, revisions }: Run): number =>
  erased ? -1 : revisions.name + revisions.hidden + revisions.staff;

async function upgradeEvent(
  log: IndexedLog,
  { booth, hub, current, tournaments }: OldRows
): Promise<void> {
  const { eventId } = log.state;
  const archived = booth.events?.find(({ id }) => id === eventId)?.event;
  const sent = booth.sent?.find((row) => row.eventId === eventId && row.errand === 'backedUp');
  const runs = await log.runs();

  await introduce(log);
  await takeOldData(log, {
    event: current?.id === eventId ? current : archived,
    devices: booth.devices?.filter((device) => device.eventId === eventId && v.is(Id, device.id)),
    tournament: tournaments[eventId]
  });
  await adoptRuns(log);
  log.state.hubAddress = hub.events?.find(({ id }) => id === eventId)?.readFrom.split(' ')[0];
  const { tournament } = log.state.facts;
  if (tournament && eventId === (current?.id ?? NO_EVENT)) {
    const { focus = null, isOnDisplay = false, starts = 0 } = tournaments[eventId] ?? {};
    writeLocal('tournament-view.1', { id: tournament.id, focus, isOnDisplay, starts });
  }
  if (runs.every((run) => sent?.revisions[run.id] === oldRevision(run)))
    log.state.backedUp = { heads: { ...log.state.heads } };
}

async function upgradeAll(tables: Tables, old: OldRows): Promise<void> {
  if (await tables.done.get(UPGRADE)) return;
  const archive = old.booth.events ?? [];
  const erased = archive.filter(({ event }) => !event).map(({ id }) => id);
  await tables.erasedEvents.bulkPut(erased.map((id) => ({ id })));

  const eventIds = new Set([
    ...archive.map(({ id }) => id),
    ...(old.current ? [old.current.id] : []),
    ...Object.keys(old.tournaments),
    ...(await tables.runs.toArray()).map(({ eventId }) => eventId)
  ]);
  for (const eventId of eventIds) {
    if (erased.includes(eventId)) continue;
    await withLog(tables, eventId, selfNow(), (log) => upgradeEvent(log, old));
  }

  for (const { id, publish, sentTo, refusal } of old.hub.runs ?? []) {
    if (!publish) continue;
    const sentName = sentTo ? (await tables.runs.get(id))?.name : undefined;
    await tables.publications.put({ id, ...publish, sentName, listedName: sentName, refusal });
  }
  await tables.done.put({ id: UPGRADE });
}

async function upgrade(): Promise<void> {
  const old = await readOldRows();
  await inTransaction((tables) => upgradeAll(tables, old));
}

let upgrading: Promise<void> | undefined;
let isUpgraded = false;

/** Resolves once the record holds all that version 1 stored. After a failure it tries afresh. */
export async function whenUpgraded(): Promise<void> {
  if (isUpgraded) return;
  // Each caller asks for itself, so that one request that is never answered does not hold up all.
  if (!(await withDatabase(({ done }) => done.get(UPGRADE))))
    await (upgrading ??= upgrade().finally(() => (upgrading = undefined)));
  isUpgraded = true;
  // They hold names, which an erasure could no longer reach.
  removeLocal(OLD_TOURNAMENTS);
  for (const name of OLD_DATABASES) Dexie.delete(name).catch(console.warn);
}
