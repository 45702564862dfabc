import { problem } from '$lib/core/errors/error';
import type { HubContext } from '$hub/context';
import { Refusal } from '$hub/refusal';
import { RunTransaction } from './transaction';

const MAX_JOBS_PER_COMMIT = 25;
const MAX_WAITING_JOBS = 2000;

interface Job {
  /** It may throw a `Refusal` only before it writes, because the shared commit still goes ahead. */
  work(transaction: RunTransaction): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Queues every change to the runs. Changes that arrive together share a commit, to save disk syncs. */
export class RunWriter {
  private readonly waiting: Job[] = [];
  private readonly ownLogs: RunTransaction['ownLogs'] = new Map();
  private working: Promise<void> | undefined;

  constructor(private readonly hub: HubContext) {}

  /** Resolves only after the commit. */
  change<T>(work: (transaction: RunTransaction) => Promise<T>): Promise<T> {
    if (this.waiting.length >= MAX_WAITING_JOBS) throw new Refusal(503, problem('hub.busy'), 2);
    return new Promise((resolve, reject) => {
      this.waiting.push({ work, resolve: resolve as Job['resolve'], reject });
      this.working ??= this.drain();
    });
  }

  private async drain(): Promise<void> {
    do {
      // This lets sockets be served between commits, and more jobs join the next one.
      await new Promise(setImmediate);
      const jobs = this.waiting.splice(0, MAX_JOBS_PER_COMMIT);
      await this.commit(jobs).catch((error) =>
        [...jobs, ...this.waiting.splice(0)].forEach(({ reject }) => reject(error))
      );
    } while (this.waiting.length > 0);
    this.working = undefined;
  }

  private async commit(jobs: Job[]): Promise<void> {
    const answers: (() => void)[] = [];
    const hasChanged = await this.hub.store.use((database) =>
      database.transaction().execute(async (db) => {
        // Locking this row makes hubs that share a database take turns.
        const counter = db.updateTable('counters').where('name', '=', 'runs');
        const { value } = await counter
          .set(({ ref }) => ({ value: ref('value') }))
          .returning('value')
          .executeTakeFirstOrThrow();
        const transaction = new RunTransaction(db, value, this.ownLogs);
        for (const { work, resolve, reject } of jobs) {
          try {
            const result = await work(transaction);
            answers.push(() => resolve(result));
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            answers.push(() => reject(error));
          }
        }
        await counter.set({ value: transaction.seq }).execute();
        return transaction.hasChanged;
      })
    );
    answers.forEach((answer) => answer());
    if (hasChanged) this.hub.announce({ type: 'runs' });
  }
}
