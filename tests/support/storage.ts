// A browser's storage, in Node. The app reads its settings as it loads, so a test imports it afterwards.
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';

/** A device with no database, and with `local` in its localStorage. */
export async function newStorage(local = {}) {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  // Dexie keeps the factory that it first saw.
  (await import('dexie')).Dexie.dependencies.indexedDB = indexedDB;
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key)
  });
  vi.stubGlobal('localStorage', Object.assign(items, local));
}

/** Calls `act` before each write to `table`, until the result is called. */
export function onWrite(table, act) {
  const { put } = IDBObjectStore.prototype;
  const stop = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function (...given) {
    if (this.name === table) act();
    return put.apply(this, given);
  };
  onTestFinished(stop);
  return stop;
}

/** Storage is full at each write to `table`, until the result is called. */
export const fillAt = (table) =>
  onWrite(table, () => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
