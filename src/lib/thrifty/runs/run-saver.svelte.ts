import type { Problem } from '$lib/core/errors/error';
import { storageProblem } from '$lib/device/storage-problem';
import { venue } from '$lib/event/venue.svelte';
import type { RunRecord } from '$lib/thrifty/boards/run';
import { addToOutbox, readOutbox, removeFromOutbox } from './outbox';

const RETRY_MS = 3000;
/** iOS can leave a request unanswered for good. */
const TIMEOUT_MS = 6000;

/** Holds on to finished runs until the database has them, however long that takes. */
export class RunSaver {
  /** Runs and edits that are not in the database yet, oldest first. */
  waiting = $state.raw<RunRecord[]>([]);
  fault = $state.raw<Problem | null>(null);
  /** Some waiting run is in memory only, so closing the app would lose it. */
  atRisk = $state(false);
  private hasRecovered = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Picks up what an earlier visit left in the outbox. */
  recover(): Promise<void> {
    if (!this.hasRecovered) this.waiting = [...readOutbox(), ...this.waiting];
    this.hasRecovered = true;
    return this.flush();
  }

  /** Resolves after one attempt to store the record, whether or not that worked. */
  save(record: RunRecord): Promise<void> {
    this.waiting = [...this.waiting, record];
    return this.flush();
  }

  isWaiting(id: string): boolean {
    return this.waiting.some(({ run }) => run.id === id);
  }

  private async flush(): Promise<void> {
    clearTimeout(this.retry);
    const batch = this.waiting;
    if (batch.length === 0) return;
    this.atRisk = batch.map(addToOutbox).includes(false);
    try {
      await withTimeout(import('./store').then((store) => store.putRuns(batch, venue.calendar)));
      batch.forEach(removeFromOutbox);
      this.waiting = this.waiting.filter((record) => !batch.includes(record));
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
      reject(new Error('The database did not answer.'));
      import('./store').then((store) => store.disconnect(), reject);
    }, TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const runSaver = new RunSaver();
