import { Dexie, type EntityTable } from 'dexie';
import type { Calendar } from '$lib/core/calendar';
import { reconnecting } from '$lib/device/reconnecting';
import type { PrivateDetails, Run } from '$lib/thrifty/boards/run';
import type { Standing } from '$lib/thrifty/boards/standings';

/** How many keys a list has in each band of scores, so that a place needs no long count. */
export interface Tally {
  list: string;
  counts: Record<string, number>;
}

export type Database = Dexie & {
  runs: EntityTable<Run, 'id'>;
  /** Apart from the runs, so that reading a board reads no replay. */
  replays: EntityTable<{ id: string; replay: string }, 'id'>;
  /** Apart from the runs, so that no board, link or code can ever carry them by accident. */
  details: EntityTable<PrivateDetails & { id: string }, 'id'>;
  /** The next three are the boards' index, which can always be rebuilt from `runs`. */
  standings: EntityTable<Standing, 'id'>;
  tallies: EntityTable<Tally, 'list'>;
  indexed: EntityTable<{ eventId: string; version: number; calendar: Calendar }, 'eventId'>;
};

function connect(): Database {
  const database = new Dexie('thrifty', {
    indexedDB: globalThis.indexedDB,
    IDBKeyRange: globalThis.IDBKeyRange,
    // "Saved" has to survive a flat battery.
    chromeTransactionDurability: 'strict',
    cache: 'disabled'
  }) as Database;
  database.version(1).stores({
    runs: 'id, eventId',
    replays: 'id',
    standings: 'id, player, *keys',
    details: 'id',
    tallies: 'list',
    indexed: 'eventId'
  });
  return database;
}

export const { use: withDatabase, disconnect } = reconnecting(connect);

/** Calls back after every commit, from this window or another. */
export function onCommit(listener: () => void): void {
  Dexie.on('storagemutated', (parts) => {
    if (Object.keys(parts).some((part) => part === 'all' || part.startsWith('idb://thrifty/')))
      listener();
  });
}
