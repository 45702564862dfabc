// Its own small database, because every commit to the main one makes boards and the sync look again.
import { openDB, type IDBPDatabase } from 'idb';
import { reconnecting } from '$lib/device/reconnecting';
import { storageName } from '$lib/device/storage-name';
import { runIdOf, type Unfinished } from './state';

const VERSION = 1;
const STORE = 'games';

export interface StoredUnfinished {
  version: number;
  savedAt: number;
  unfinished: Unfinished;
}

const { use } = reconnecting(() => {
  const opened = openDB(storageName('thrifty-unfinished'), 1, {
    upgrade: (database) => void database.createObjectStore(STORE)
  });
  return {
    opened,
    close: () =>
      void opened.then(
        (database) => database.close(),
        () => undefined
      )
  };
});

const withDatabase = <T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> =>
  use(async ({ opened }) => work(await opened));

/** It is committed without waiting for an answer, so that it survives a reload that follows at once. */
function write(id: string, stored?: StoredUnfinished): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const request = stored ? transaction.store.put(stored, id) : transaction.store.delete(id);
    transaction.commit?.();
    await Promise.all([request, transaction.done]);
  });
}

export const keep = (unfinished: Unfinished): Promise<void> =>
  write(runIdOf(unfinished), { version: VERSION, savedAt: Date.now(), unfinished });

export const forget = (runId: string): Promise<void> => write(runId);

/** Latest first. What a newer version has stored is left alone. */
export async function readUnfinished(): Promise<StoredUnfinished[]> {
  const all: StoredUnfinished[] = await withDatabase((database) => database.getAll(STORE));
  return all.filter(({ version }) => version === VERSION).sort((a, b) => b.savedAt - a.savedAt);
}
