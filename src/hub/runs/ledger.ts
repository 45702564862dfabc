import type { Calendar } from '$lib/core/calendar';
import { problem } from '$lib/core/errors/error';
import type { EventSettings } from '$lib/event/schema';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import type { HubContext } from '$hub/context';
import type { Db, RunRow } from '$hub/db/tables';
import { readEvent, UTC } from '$hub/events';
import { Refusal } from '$hub/refusal';
import { bestRowsOf, enter, playerOf, withdraw } from './bests';

const MOST_IN_A_COMMIT = 25;
const MOST_WAITING = 2000;

export interface Kept extends RunRecord {
  ref: string;
  isTrusted: boolean;
  sender: string;
}

export const keptFrom = ({ run, replay, ref, trusted, sender }: RunRow): Kept => ({
  run: JSON.parse(run),
  replay,
  ref,
  isTrusted: trusted === 1,
  sender
});

/** The runs, inside one commit that no other hub's can overlap. */
export class Page {
  readonly settings = new Map<string, EventSettings | undefined>();
  hasChanged = false;

  constructor(
    readonly db: Db,
    public seq: number
  ) {}

  async settingsOf(eventId: string): Promise<EventSettings | undefined> {
    if (!this.settings.has(eventId))
      this.settings.set(eventId, (await readEvent(this.db, eventId))?.settings);
    return this.settings.get(eventId);
  }

  async find(id: string, ref: string): Promise<Kept[]> {
    const rows = await this.db
      .selectFrom('runs')
      .selectAll()
      .where((eb) => eb('id', '=', id).or('ref', '=', ref))
      .execute();
    return rows.map(keptFrom);
  }

  /** Stores a run in the place of `before`, and keeps the boards in step. */
  async write({ run, replay, ref, isTrusted, sender }: Kept, before?: Run): Promise<void> {
    const { db } = this;
    const row = {
      id: run.id,
      ref,
      event_id: run.eventId,
      player: playerOf(run),
      trusted: Number(isTrusted),
      sender,
      seq: ++this.seq,
      run: JSON.stringify(run),
      replay
    };
    this.hasChanged = true;
    if (before) await db.updateTable('runs').set(row).where('id', '=', run.id).execute();
    else await db.insertInto('runs').values(row).execute();

    if (before && (await withdraw(db, bestRowsOf(before, await this.calendarOf(before))))) {
      const others = await db
        .selectFrom('runs')
        .select('run')
        .where('player', '=', playerOf(before))
        .execute();
      for (const other of others) await this.rank(JSON.parse(other.run));
    }
    await this.rank(run);
  }

  async rank(run: Run): Promise<void> {
    await enter(this.db, bestRowsOf(run, await this.calendarOf(run)));
  }

  private async calendarOf({ eventId }: Run): Promise<Calendar> {
    return (await this.settingsOf(eventId)) ?? UTC;
  }
}

interface Job {
  /** If it throws a `Refusal`, it must do so before it writes. */
  work(page: Page): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Makes every change to the runs. Changes that arrive together share a commit, and so one disk sync. */
export class Ledger {
  private readonly waiting: Job[] = [];
  private working: Promise<void> | undefined;

  constructor(private readonly hub: HubContext) {}

  /** Resolves only after the commit. */
  change<T>(work: (page: Page) => Promise<T>): Promise<T> {
    if (this.waiting.length >= MOST_WAITING) throw new Refusal(503, problem('hub.busy'), 2);
    return new Promise((resolve, reject) => {
      this.waiting.push({ work, resolve: resolve as Job['resolve'], reject });
      this.working ??= this.drain();
    });
  }

  private async drain(): Promise<void> {
    do {
      // Sockets get their turn between commits, and more requests join the next.
      await new Promise(setImmediate);
      const jobs = this.waiting.splice(0, MOST_IN_A_COMMIT);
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
        const page = new Page(db, value);
        for (const { work, resolve, reject } of jobs) {
          try {
            const result = await work(page);
            answers.push(() => resolve(result));
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            answers.push(() => reject(error));
          }
        }
        await counter.set({ value: page.seq }).execute();
        return page.hasChanged;
      })
    );
    answers.forEach((answer) => answer());
    if (hasChanged) this.hub.announce({ type: 'runs' });
  }
}
