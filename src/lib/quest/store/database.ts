// This uses idb, because Dexie would be a third of the game's download and no query is needed.
import { openDB, type DBSchema, type IDBPTransaction } from 'idb';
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

/** Resolves once `work` is on disk. It connects anew each time, because iOS drops connections. */
async function inTransaction<Mode extends IDBTransactionMode, Result>(
  bank: BankId,
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>
): Promise<Result> {
  const database = await openDB<Stores>(storageName('thrifty-quest'), 1, {
    upgrade: (created) =>
      ['profiles' as const, ...BANK_IDS].forEach((name) => created.createObjectStore(name))
  });
  const names: ['profiles', BankId] = ['profiles', bank];
  const transaction = database.transaction(names, mode, { durability: 'strict' });
  database.close();
  const working = work(transaction);
  // A request that fails aborts the transaction by itself, but one that is never made does not.
  working.catch(() => transaction.abort()).catch(() => undefined);
  return (await Promise.all([working, transaction.done]))[0];
}

export function questStoreOf(bank: BankId): QuestStore {
  return {
    read: () =>
      inTransaction(bank, 'readonly', async (stores) => {
        const profile = await stores.objectStore('profiles').get(bank);
        return profile ? { profile, ledger: await stores.objectStore(bank).getAll() } : null;
      }),
    replace: (quest) =>
      inTransaction(bank, 'readwrite', async (stores) => {
        const [profiles, ledger] = [stores.objectStore('profiles'), stores.objectStore(bank)];
        await ledger.clear();
        if (!quest) return profiles.delete(bank);
        await Promise.all(quest.ledger.map((entry, index) => ledger.add(entry, index)));
        await profiles.put(quest.profile, bank);
      }).then(tellOtherWindows),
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
