import type { Problem } from '$lib/core/errors/error';
import { localKeys, readLocal, removeLocal, writeLocal } from '$lib/device/local';
import { storageProblem } from '$lib/device/storage-problem';

const RETRY_MS = 3000;
/** iOS can leave a request unanswered for good. */
const TIMEOUT_MS = 6000;

interface Outbox<Item> {
  prefix: string;
  /** Each item has a key of its own, so that two windows never overwrite each other. */
  keyOf(item: Item): string;
  /** Where an item that was read back goes in the queue, or undefined if it is damaged. */
  orderOf(item: Partial<Item>): number | undefined;
  /** Storing an item twice must change nothing. */
  store(items: Item[]): Promise<void>;
}

/**
 * Holds on to items until the database has them, however long that takes. They wait in
 * localStorage, which commits before the page can be closed.
 */
export class Saver<Item extends object> {
  /** Oldest first. */
  waiting = $state.raw<Item[]>([]);
  fault = $state.raw<Problem | null>(null);
  /** Some waiting item is in memory only, so closing the app would lose it. */
  atRisk = $state(false);
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly outbox: Outbox<Item>) {}

  /** Picks up what an earlier visit or another window left in the outbox, and tries to store it. */
  recover(): Promise<void> {
    const { prefix, orderOf } = this.outbox;
    const held = this.waiting.map((item) => this.keyOf(item));
    const left = localKeys()
      .filter((key) => key.startsWith(prefix) && !held.includes(key))
      .map((key) => ({ key, item: (readLocal(key) ?? {}) as Item }))
      .filter(({ item }) => orderOf(item) !== undefined)
      .sort((a, b) => (orderOf(a.item) ?? 0) - (orderOf(b.item) ?? 0));
    for (const { key, item } of left) this.keys.set(item, key);
    if (left.length > 0) this.waiting = [...left.map(({ item }) => item), ...this.waiting];
    return this.flush();
  }

  /** Resolves after one attempt to store the item, whether or not that worked. */
  save(item: Item): Promise<void> {
    this.waiting = [...this.waiting, item];
    return this.flush();
  }

  /** The keys under which items were found, which an earlier version may have made differently. */
  private readonly keys = new WeakMap<Item, string>();

  private keyOf(item: Item): string {
    return this.keys.get(item) ?? this.outbox.prefix + this.outbox.keyOf(item);
  }

  private async flush(): Promise<void> {
    clearTimeout(this.retry);
    const batch = this.waiting;
    if (batch.length === 0) return;
    this.atRisk = batch.map((item) => writeLocal(this.keyOf(item), item)).includes(false);
    try {
      await withTimeout(this.outbox.store(batch));
      for (const item of batch) removeLocal(this.keyOf(item));
      this.waiting = this.waiting.filter((item) => !batch.includes(item));
      this.fault = null;
      this.atRisk &&= this.waiting.length > 0;
    } catch (error) {
      if (this.waiting.length === 0) return;
      this.fault = storageProblem(error);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.flush(), RETRY_MS);
    }
  }
}

export function withTimeout<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(/* @wc-ignore */ 'The database did not answer.'));
      import('./database').then((database) => database.giveUpWaiting(), reject);
    }, TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
