import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect, type SqliteDatabase } from 'kysely';
import pg from 'pg';
import { AppError, fail, problem } from '$lib/core/errors/error';
import type { Log } from '$hub/log';
import { Refusal } from '$hub/refusal';
import { migrate } from './migrations';
import type { Db, Tables } from './tables';

export const SQLITE_FILE = 'hub.sqlite';
const TIMEOUT_MS = 4000;
const RETRY_SECONDS = 2;

export interface Store {
  /** Any failure of the database becomes a 503. */
  use<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Only on PostgreSQL. */
  pool?: pg.Pool;
  close(): Promise<void>;
}

async function sqliteIn(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, SQLITE_FILE));
  // `full` syncs each commit to the disk before it is acknowledged.
  file.exec(
    `pragma busy_timeout = ${TIMEOUT_MS}; pragma journal_mode = wal; pragma synchronous = full`
  );
  // libsql frees a statement only when the collector gets to it, so they are reused.
  const statements = new Map<string, ReturnType<SqliteDatabase['prepare']>>();
  const prepare: SqliteDatabase['prepare'] = (text) => {
    if (!statements.has(text)) statements.set(text, file.prepare(text));
    return statements.get(text) as ReturnType<SqliteDatabase['prepare']>;
  };
  const close = (): void => {
    file.exec('pragma wal_checkpoint(truncate)');
    file.close();
  };
  return new SqliteDialect({ database: { prepare, close } });
}

function poolFor(connectionString: string, log: Log): pg.Pool {
  // Times and counters are bigints, which pg would give as text. All are far below 2^53.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS * 4,
    // A hub that hangs must not keep the others from writing.
    idle_in_transaction_session_timeout: TIMEOUT_MS * 4,
    keepAlive: true
  });
  // Without both of these, a restart of the database ends the process.
  pool.on('error', ({ message }) => log('database-error', { message }));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

export async function openStore(
  { data, databaseUrl }: { data: string; databaseUrl?: string },
  log: Log
): Promise<Store> {
  const pool = databaseUrl ? poolFor(databaseUrl, log) : undefined;
  let db: Db | undefined;
  try {
    db = new Kysely<Tables>({
      dialect: pool ? new PostgresDialect({ pool }) : await sqliteIn(data)
    });
    await migrate(db, !!pool);
  } catch (error) {
    await db?.destroy().catch(() => undefined);
    if (error instanceof AppError) throw error;
    const { message, code = '' } = error as NodeJS.ErrnoException;
    const detail = message || code;
    if (pool) fail('command.postgresUnusable', { detail });
    fail('command.sqliteUnusable', { folder: data, detail });
  }

  const opened = db;
  let loggedAt = 0;
  return {
    pool,
    close: () => opened.destroy(),
    use: (work) =>
      work(opened).catch((error: Error) => {
        if (error instanceof Refusal) throw error;
        if (Date.now() - loggedAt > RETRY_SECONDS * 1000) {
          loggedAt = Date.now();
          log('database-error', { message: error.message });
        }
        throw new Refusal(503, problem('hub.databaseDown'), RETRY_SECONDS);
      })
  };
}
