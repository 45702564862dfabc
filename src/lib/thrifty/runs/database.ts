import { Dexie, type EntityTable, type Table, type Transaction } from 'dexie';
import type { Calendar } from '$lib/core/calendar';
import type { Problem } from '$lib/core/errors/error';
import { reconnecting } from '$lib/device/reconnecting';
import { storageName } from '$lib/device/storage-name';
import type { Pictures } from '$lib/event/schema';
import type { Run } from '$lib/thrifty/boards/run';
import type { Standing } from '$lib/thrifty/boards/standings';
import type { DeviceState } from '$lib/thrifty/record/device-log';
import type { Heads, StoredEntry } from '$lib/thrifty/record/entry';
import type { RunDetails } from '$lib/thrifty/record/files';

/** How many keys a list has in each band of scores, so that a place needs no long count. */
export interface Tally {
  list: string;
  counts: Record<string, number>;
}

export interface EntryRow {
  eventId: string;
  entry: StoredEntry;
  /** The event's id again, if the event's own facts are worked out from the entry. */
  generalOf?: string;
}

export interface StoredLog extends DeviceState {
  /** What the last backup from this device held. */
  backedUp?: { heads: Heads };
  /** The public half of the newest key that is in a recovery file. */
  savedKey?: string;
  /** The hub that the event is synced with, also after this device has left the event. */
  hubAddress?: string;
}

/** A run that a visitor chose to publish. */
export interface Publication {
  id: string;
  address: string;
  eventId: string;
  /** The name that it was last sent under. Undefined until it has been sent. */
  sentName?: string;
  /** The name that the hub lists it under. Empty for a Guest's. */
  listedName?: string;
  isNameRefused?: boolean;
  /** Why the hub will not take the run. Earlier releases stored an English sentence. */
  refusal?: Problem | string;
}

export interface Tables {
  /** Every device's log, for every event. All else about an event is worked out from these. */
  entries: Table<EntryRow, [string, string, number]>;
  logs: EntityTable<StoredLog, 'eventId'>;
  pictures: EntityTable<Pictures & { eventId: string }, 'eventId'>;
  /** Details that wait for their event to have a key. No bundle or backup carries them. */
  details: EntityTable<RunDetails, 'id'>;
  erasedEvents: EntityTable<{ id: string }, 'id'>;
  publications: EntityTable<Publication, 'id'>;
  /** What is done for good: the upgrade, each edit from the outbox, each erasure of details. */
  done: EntityTable<{ id: string }, 'id'>;

  /** A row that version 1 wrote has no `nameKey`, and no entries yet. */
  runs: EntityTable<Run & { nameKey?: string }, 'id'>;
  /** Apart from the runs, so that reading a board reads no replay. */
  replays: EntityTable<{ id: string; replay: string }, 'id'>;
  /** The next three are the boards' index, which can always be rebuilt from `runs`. */
  standings: EntityTable<Standing, 'id'>;
  tallies: EntityTable<Tally, 'list'>;
  indexed: EntityTable<{ eventId: string; version: number; calendar: Calendar }, 'eventId'>;
}

export type Database = Dexie & Tables;

const NAME = storageName('thrifty');

let isChangingTables = false;

function noteChangeOfTables({ idbtrans }: Transaction): void {
  isChangingTables = true;
  for (const end of ['complete', 'abort'])
    idbtrans.addEventListener(end, () => (isChangingTables = false));
}

function connect(): Database {
  const database = new Dexie(NAME, {
    indexedDB: globalThis.indexedDB,
    IDBKeyRange: globalThis.IDBKeyRange,
    // "Saved" has to survive a flat battery.
    chromeTransactionDurability: 'strict',
    cache: 'disabled'
  }) as Database;
  database
    .version(2)
    .stores({
      entries:
        '[eventId+entry.writer+entry.number], [eventId+entry.about], [eventId+entry.player], generalOf',
      logs: 'eventId',
      pictures: 'eventId',
      details: 'id',
      erasedEvents: 'id',
      publications: 'id',
      done: 'id',
      runs: 'id, eventId, [eventId+nameKey]',
      replays: 'id',
      standings: 'id, player, *keys',
      tallies: 'list',
      indexed: 'eventId'
    })
    .upgrade(noteChangeOfTables);
  return database;
}

export const { use: withDatabase, disconnect } = reconnecting(connect);

/** For a request that got no answer. A change of tables is only slow, and closing would undo it. */
export function giveUpWaiting(): void {
  if (!isChangingTables) disconnect();
}

/** All of `work` is stored, or none of it. The tables that it is given belong to the transaction. */
export function inTransaction<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
  return withDatabase((database) =>
    database.transaction('rw', database.tables, async (transaction) =>
      work(transaction as unknown as Tables)
    )
  );
}

/** Calls back after every commit, from this window or another. */
export function onCommit(listener: (hasRuns: boolean) => void): void {
  Dexie.on('storagemutated', (parts) => {
    const touches = (path: string): boolean =>
      Object.keys(parts).some((part) => part === 'all' || part.startsWith(`idb://${NAME}/${path}`));
    if (touches('')) listener(touches('runs/'));
  });
}
