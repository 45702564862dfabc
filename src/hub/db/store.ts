import { problem } from '$lib/core/errors/error';
import type { Log } from '$hub/log';
import { Refusal } from '$hub/refusal';
import type { Engine, Fault } from './engine';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import type { Db } from './tables';

const RETRY_SECONDS = 2;
/** Anyone may ask for the hub's health, so the answer of one trial write is shared for this long. */
const TRIAL_EVERY_MS = 1000;

export interface DatabaseOptions {
  /** The folder for SQLite, which is used unless there is a `databaseUrl`. */
  data: string;
  databaseUrl?: string;
}

export interface Store extends Pick<Engine, 'channel' | 'close'> {
  /** Any failure of the database becomes a 503 that names the cause. */
  use<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Throws such a 503 unless the database can take a run. */
  checkHealth(): Promise<void>;
}

const refusalFor = (fault: Fault): Refusal => new Refusal(503, problem(fault), RETRY_SECONDS);

function trialWrite(db: Db): Promise<unknown> {
  const row = { name: 'health', value: Date.now() };
  return db
    .insertInto('counters')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}

export async function openStore({ data, databaseUrl }: DatabaseOptions, log: Log): Promise<Store> {
  const engine = await (databaseUrl ? openPostgres(databaseUrl, log) : openSqlite(data));
  let isDamaged = false;
  let loggedAt = 0;
  let trial: Promise<unknown> | undefined;

  async function use<T>(work: (db: Db) => Promise<T>): Promise<T> {
    // Some writes to a damaged database still succeed, and would be lost with it.
    if (isDamaged) throw refusalFor('hub.databaseDamaged');
    try {
      return await work(engine.db);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const fault = engine.faultOf(error);
      isDamaged ||= fault === 'hub.databaseDamaged';
      trial = undefined;
      if (isDamaged || Date.now() - loggedAt > RETRY_SECONDS * 1000) {
        loggedAt = Date.now();
        log('database-error', { code: fault, message: (error as Error).message });
      }
      throw refusalFor(fault);
    }
  }

  async function checkHealth(): Promise<void> {
    const fault = await use(async () => engine.hiddenFault());
    if (fault) throw refusalFor(fault);
    trial ??= use(trialWrite).then(() =>
      setTimeout(() => (trial = undefined), TRIAL_EVERY_MS).unref()
    );
    await trial;
  }

  return { use, checkHealth, channel: engine.channel, close: engine.close };
}
