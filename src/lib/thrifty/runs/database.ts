import { Dexie, type EntityTable } from 'dexie';
import type { Run } from '$lib/thrifty/boards/run';
import type { Standing } from '$lib/thrifty/boards/standings';

export type Database = Dexie & {
  runs: EntityTable<Run, 'id'>;
  /** Apart from the runs, so that reading a board reads no replay. */
  replays: EntityTable<{ id: string; replay: string }, 'id'>;
  /** Derived from `runs`, and rebuilt whenever `meta` says that it was made for something else. */
  standings: EntityTable<Standing, 'id'>;
  meta: EntityTable<{ key: string; value: string }, 'key'>;
};

let connection: Database | null = null;

function connect(): Database {
  const database = new Dexie('thrifty', {
    indexedDB: globalThis.indexedDB,
    IDBKeyRange: globalThis.IDBKeyRange,
    // "Saved" has to survive a flat battery.
    chromeTransactionDurability: 'strict',
    cache: 'disabled'
  }) as Database;
  database
    .version(1)
    .stores({ runs: 'id, eventId', replays: 'id', standings: 'id, player, *keys', meta: 'key' });
  return database;
}

/** Runs `work` on the database. After a failure the next call connects afresh, as iOS needs. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const database = (connection ??= connect());
  try {
    return await work(database);
  } catch (error) {
    if (connection === database) disconnect();
    throw error;
  }
}

export function disconnect(): void {
  connection?.close();
  connection = null;
}

/** Calls back after every commit, from this window or another. */
export function onCommit(listener: () => void): void {
  Dexie.on('storagemutated', listener);
}
