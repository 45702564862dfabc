// This uses idb, because Dexie would be a third of the game's download and no query is needed.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { AppError, problem } from '$lib/core/errors/error';
import { storageName } from '$lib/device/storage-name';
import { BANK_IDS, type BankId } from '$lib/quest/bank/bank';
import type { LedgerEntry } from '$lib/quest/bank/ledger';
import type { Profile, QuestStore } from './profile';

/** Each bank's ledger has its own store, keyed by index. */
interface Stores extends DBSchema, Record<BankId, { key: number; value: LedgerEntry }> {
  profiles: { key: BankId; value: Profile };
}
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Stores,
  ['profiles', BankId],
  Mode
>;

const otherWindows = new BroadcastChannel(storageName('thrifty-quest'));

/** Calls back when another window has changed a quest, until the returned function is called. */
export function onChangeElsewhere(listener: () => void): () => void {
  otherWindows.addEventListener('message', listener);
  return () => otherWindows.removeEventListener('message', listener);
}

const tellOtherWindows = (): void => otherWindows.postMessage(null);

const PATIENCE_SECONDS = 8;
/** A restore takes longer, the more entries it has. */
const ENTRIES_PER_SECOND = 500;

/** Version 2 has the same stores. It keeps 0.1.0 away from entries that it would misread. */
const connect = (): Promise<IDBPDatabase<Stores>> =>
  openDB<Stores>(storageName('thrifty-quest'), 2, {
    upgrade(database, oldVersion) {
      if (oldVersion > 0) return;
      for (const name of ['profiles' as const, ...BANK_IDS]) database.createObjectStore(name);
    }
  });

/**
 * Resolves once `work` is on disk. It connects anew each time, because iOS drops connections.
 * If the database does not answer, the work is called off, so that it cannot land later.
 */
function inTransaction<Mode extends IDBTransactionMode, Result>(
  bank: BankId,
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
  secondsLeft = PATIENCE_SECONDS
): Promise<Result> {
  let transaction: Transaction<Mode> | undefined;
  let timer: ReturnType<typeof setInterval>;

  async function run(): Promise<Result> {
    const database = await connect();
    const names: ['profiles', BankId] = ['profiles', bank];
    if (secondsLeft > 0) transaction = database.transaction(names, mode, { durability: 'strict' });
    database.close();
    if (!transaction) throw timedOut();
    const working = work(transaction);
    // A request that fails aborts the transaction by itself, but one that is never made does not.
    working.catch(() => transaction?.abort()).catch(() => undefined);
    return (await Promise.all([working, transaction.done]))[0];
  }

  function callOff(): Error {
    try {
      transaction?.abort();
      return timedOut();
    } catch {
      return mode === 'readonly' ? timedOut() : new AppError(problem('ledger.unconfirmed'));
    }
  }

  return new Promise<Result>((resolve, reject) => {
    // Seconds are counted one by one, so that time in which the page was frozen is left out.
    timer = setInterval(() => --secondsLeft <= 0 && reject(callOff()), 1000);
    run().then(resolve, reject);
  }).finally(() => clearInterval(timer));
}

// @wc-ignore
const timedOut = (): Error => new DOMException('No answer', 'TimeoutError');

export function questStoreOf(bank: BankId): QuestStore {
  return {
    read: () =>
      inTransaction(bank, 'readonly', async (stores) => {
        const profile = await stores.objectStore('profiles').get(bank);
        return profile ? { profile, ledger: await stores.objectStore(bank).getAll() } : null;
      }),
    replace: (quest) =>
      inTransaction(
        bank,
        'readwrite',
        async (stores) => {
          const [profiles, ledger] = [stores.objectStore('profiles'), stores.objectStore(bank)];
          await ledger.clear();
          if (!quest) return profiles.delete(bank);
          await Promise.all(quest.ledger.map((entry, index) => ledger.add(entry, index)));
          await profiles.put(quest.profile, bank);
        },
        PATIENCE_SECONDS + (quest?.ledger.length ?? 0) / ENTRIES_PER_SECOND
      ).then(tellOtherWindows),
    append: (id, index, entry) =>
      inTransaction(bank, 'readwrite', async (stores) => {
        const ledger = stores.objectStore(bank);
        const profile = await stores.objectStore('profiles').get(bank);
        if (profile?.id !== id || (await ledger.get(index))) return false;
        await ledger.add(entry, index);
        return true;
      }).finally(tellOtherWindows),
    update: (id, changes, basedOn) =>
      inTransaction(bank, 'readwrite', async (stores) => {
        const profiles = stores.objectStore('profiles');
        const profile = await profiles.get(bank);
        if (profile?.id !== id) return false;
        const { journey, lessons, revision } = profile;
        const isCurrent = revision === basedOn;
        const hero = isCurrent ? {} : { journey, lessons, revision };
        await profiles.put({ ...profile, ...changes, ...hero }, bank);
        return isCurrent;
      }).finally(tellOtherWindows)
  };
}
