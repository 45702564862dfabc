import { createReadStream, createWriteStream, existsSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { AppError, fail } from '$lib/core/errors/error';
import { failOnPostgres } from '$hub/db/postgres-connection';
import { failOnSqlite } from '$hub/db/sqlite';
import { resultCodeOf } from '$hub/db/sqlite-file';
import type { DatabaseOptions } from '$hub/db/store';
import { snapshotPostgres } from './postgres';
import { withSnapshotPath } from './snapshot';
import { snapshotSqlite } from './sqlite';
import { syncToDisk } from './sync-to-disk';

/** Writes a snapshot in gzip, whose checksum shows any later damage. The file appears only when whole. */
export async function backUp({ data, databaseUrl }: DatabaseOptions, name: string): Promise<void> {
  if (existsSync(name)) fail('command.backupExists', { name });
  await withSnapshotPath(dirname(name), async (path) => {
    const taking = databaseUrl ? snapshotPostgres(databaseUrl, path) : snapshotSqlite(data, path);
    await taking.catch((error) => {
      // Only the snapshot is written to, so it is the backup's disk that is full.
      if (resultCodeOf(error) === 'SQLITE_FULL') throw error;
      return databaseUrl ? failOnPostgres(error) : failOnSqlite(error, data);
    });
    const zipped = `${path}.gz`;
    await pipeline(
      createReadStream(path),
      createGzip(),
      createWriteStream(zipped, { mode: 0o600 })
    );
    syncToDisk(zipped);
    renameSync(zipped, name);
    syncToDisk(dirname(name));
  }).catch((error) => {
    if (error instanceof AppError) throw error;
    fail('command.cannotWriteBackup', { name, detail: error.message });
  });
}
