// localStorage, which may be full or refused: even naming it can throw.
import { storageName } from './storage-name';

const PREFIX = `${storageName('thrifty')}.`;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function readLocal(key: string): unknown {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? ''));
}

/** Whether it was stored. */
export function writeLocal(key: string, value: unknown): boolean {
  const stored = attempt(() => {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
  return stored ?? false;
}

export function removeLocal(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function localKeys(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Calls back when another window changes `key`. */
export function onLocalChange(key: string, listener: () => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
}
