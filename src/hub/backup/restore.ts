import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { AppError, fail } from '$lib/core/errors/error';
import { migrate } from '$hub/db/migrations';
import { failOnPostgres } from '$hub/db/postgres-connection';
import { failOnSqlite } from '$hub/db/sqlite';
import { checkFile, dbOn, isDamage, openFile } from '$hub/db/sqlite-file';
import type { DatabaseOptions } from '$hub/db/store';
import { restorePostgres } from './postgres';
import { isFromNewerHub, migrationsIn, withSnapshotPath } from './snapshot';
import { restoreSqlite } from './sqlite';

const GZIP_START = '\x1f\x8b';
const SQLITE_START = 'SQLite format 3\0';

async function startsWith(path: string, start: string): Promise<boolean> {
  const stream = createReadStream(path, { end: start.length - 1, encoding: 'latin1' });
  return (await text(stream)) === start;
}

/** Takes a file from `thrifty hub backup`, or a plain copy of a hub's SQLite file. */
async function unpack(name: string, path: string): Promise<void> {
  const copy = (suffix: string): Promise<void> =>
    pipeline(createReadStream(name + suffix), createWriteStream(path + suffix));
  if (await startsWith(name, GZIP_START))
    return pipeline(createReadStream(name), createGunzip(), createWriteStream(path));
  await copy('');
  // A folder that was copied after a kill has its latest runs in this file.
  if (existsSync(`${name}-wal`)) await copy('-wal');
}

async function checkAndUpgrade(name: string, path: string): Promise<void> {
  if (!(await startsWith(path, SQLITE_START))) fail('command.backupForeign', { name });
  const snapshot = await openFile(path);
  try {
    snapshot.exec('pragma journal_mode = delete');
    checkFile(snapshot, 'integrity');
    const migrations = migrationsIn(snapshot);
    if (migrations.length === 0) fail('command.backupForeign', { name });
    if (isFromNewerHub(migrations)) fail('command.backupNewer', { name });
    await migrate(dbOn(snapshot), false);
  } finally {
    snapshot.close();
  }
}

/** Replaces the hub's data with a backup. The backup is checked before the database is touched. */
export function restore({ data, databaseUrl }: DatabaseOptions, name: string): Promise<void> {
  return withSnapshotPath(tmpdir(), async (path) => {
    try {
      await unpack(name, path);
      await checkAndUpgrade(name, path);
    } catch (error) {
      if (error instanceof AppError) throw error;
      const { message, code = '' } = error as NodeJS.ErrnoException;
      if (isDamage(error) || code.startsWith('Z_')) fail('command.backupDamaged', { name });
      fail('command.cannotReadBackup', { name, detail: message });
    }
    if (databaseUrl) await restorePostgres(databaseUrl, path).catch(failOnPostgres);
    else await restoreSqlite(data, path).catch((error) => failOnSqlite(error, data));
  });
}
