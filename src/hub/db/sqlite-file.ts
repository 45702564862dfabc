import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
import type Sqlite from 'libsql';
import { TIMEOUT_MS } from './engine';
import type { Db, Tables } from './tables';

export type SqliteFile = Sqlite.Database;

export async function openFile(path: string, waitMs = TIMEOUT_MS): Promise<SqliteFile> {
  // A hub on PostgreSQL starts without this binary.
  const { default: Database } = await import('libsql');
  const file = new Database(path);
  file.exec(`pragma busy_timeout = ${waitMs}`);
  return file;
}

/** SQLite's primary result code, such as `SQLITE_IOERR` for `SQLITE_IOERR_WRITE`. */
export const resultCodeOf = (error: unknown): string =>
  /^SQLITE_[A-Z]+/.exec(String((error as { code?: unknown }).code))?.[0] ?? '';

export const isDamage = (error: unknown): boolean =>
  ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(resultCodeOf(error));

/** Reads the whole file, and throws as SQLite would if it is damaged. `integrity` also checks indexes. */
export function checkFile(file: SqliteFile, depth: 'quick' | 'integrity'): void {
  // Pages in the cache would hide what is on the disk.
  file.exec('pragma shrink_memory');
  const [[verdict]] = file.prepare(`pragma ${depth}_check(1)`).raw().all() as string[][];
  if (verdict !== 'ok') throw Object.assign(new Error(verdict), { code: 'SQLITE_CORRUPT' });
}

/** `aroundWrite` is given each statement that may commit, and must run it. */
export function dbOn(file: SqliteFile, aroundWrite = <T>(write: () => T): T => write()): Db {
  // libsql frees a statement only when the collector gets to it, so they are reused.
  const statements = new Map<string, Sqlite.Statement>();

  function prepare(text: string): unknown {
    const statement = statements.get(text) ?? file.prepare(text);
    statements.set(text, statement);
    const mayCommit = file.inTransaction ? text === 'commit' : !/^(select|begin)/.test(text);
    if (!mayCommit) return statement;
    return {
      reader: statement.reader,
      all: (values: unknown[]) => aroundWrite(() => statement.all(values)),
      run: (values: unknown[]) => aroundWrite(() => statement.run(values))
    };
  }

  const database = {
    prepare,
    close: () => undefined,
    // Without this, a failed rollback would hide the error that ended the transaction.
    get inTransaction() {
      return file.inTransaction;
    }
  };
  return new Kysely<Tables>({
    dialect: new SqliteDialect({ database: database as SqliteDatabase })
  });
}
