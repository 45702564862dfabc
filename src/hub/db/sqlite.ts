import { mkdirSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AppError, fail } from '$lib/core/errors/error';
import { TIMEOUT_MS, type Engine, type Fault } from './engine';
import { migrate } from './migrations';
import { checkFile, dbOn, isDamage, openFile, resultCodeOf, type SqliteFile } from './sqlite-file';

export const SQLITE_FILE = 'hub.sqlite';
export const LOCK_FILE = 'hub.lock';
/** The write-ahead log alone grows to about this size. */
const MIN_FREE_BYTES = 4 * 2 ** 20;

/**
 * Locks a data folder until the returned function is called, or the process ends in any way.
 * The lock is SQLite's own, on an empty file, so that it also works when the database is damaged.
 */
export async function lockFolder(folder: string, holder: 'hub' | 'restore'): Promise<() => void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = await openFile(join(folder, LOCK_FILE), holder === 'hub' ? TIMEOUT_MS : 0);
  try {
    lock.exec(holder === 'hub' ? 'begin; select 1 from sqlite_master' : 'begin exclusive');
  } catch (error) {
    lock.close();
    if (resultCodeOf(error) !== 'SQLITE_BUSY') throw error;
    fail(holder === 'hub' ? 'command.restoreUnderWay' : 'command.hubRunning');
  }
  return () => lock.close();
}

/** Turns an error from opening the database in `folder` into one that says what to do. */
export function failOnSqlite(error: unknown, folder: string): never {
  if (error instanceof AppError) throw error;
  if (isDamage(error)) fail('command.sqliteDamaged', { folder });
  fail('command.sqliteUnusable', { folder, detail: (error as Error).message });
}

/** SQLite would go on writing to a file that was overwritten or deleted, so each commit looks first. */
function guardAgainstOutsideChanges(file: SqliteFile, path: string): <T>(write: () => T) => T {
  let known = statSync(path);
  return (write) => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.ino !== known.ino)
      throw Object.assign(new Error(`${path} was deleted or replaced`), { code: 'SQLITE_CORRUPT' });
    if (found.mtimeMs !== known.mtimeMs || found.size !== known.size) checkFile(file, 'quick');
    try {
      return write();
    } finally {
      const written = statSync(path, { throwIfNoEntry: false });
      if (written?.ino === known.ino) known = written;
    }
  };
}

function faultOf(error: unknown): Fault {
  if (isDamage(error)) return 'hub.databaseDamaged';
  const code = resultCodeOf(error);
  if (code === 'SQLITE_FULL') return 'hub.diskFull';
  return ['SQLITE_IOERR', 'SQLITE_READONLY'].includes(code)
    ? 'hub.cannotWrite'
    : 'hub.databaseDown';
}

function isNearlyFull(folder: string): boolean {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < MIN_FREE_BYTES;
}

export async function openSqlite(folder: string): Promise<Engine> {
  const path = join(folder, SQLITE_FILE);
  let unlock: (() => void) | undefined;
  try {
    unlock = await lockFolder(folder, 'hub');
    const file = await openFile(path);
    // `full` syncs each commit to the disk before it is acknowledged.
    file.exec('pragma journal_mode = wal; pragma synchronous = full');
    checkFile(file, 'quick');
    const db = dbOn(file, guardAgainstOutsideChanges(file, path));
    await migrate(db, false);
    return {
      db,
      faultOf,
      hiddenFault: () => (isNearlyFull(folder) ? 'hub.diskFull' : undefined),
      async close() {
        try {
          file.exec('pragma wal_checkpoint(truncate)');
        } finally {
          file.close();
          unlock?.();
        }
      }
    };
  } catch (error) {
    unlock?.();
    failOnSqlite(error, folder);
  }
}
