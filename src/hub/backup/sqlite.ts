import { chownSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail } from '$lib/core/errors/error';
import { LOCK_FILE, lockFolder, SQLITE_FILE } from '$hub/db/sqlite';
import { checkFile, isDamage, openFile, resultCodeOf } from '$hub/db/sqlite-file';
import { isFromNewerHub, migrationsIn } from './snapshot';
import { syncToDisk } from './sync-to-disk';

export async function snapshotSqlite(folder: string, snapshotPath: string): Promise<void> {
  const path = join(folder, SQLITE_FILE);
  if (!existsSync(path)) fail('command.nothingToBackUp');
  const file = await openFile(path);
  try {
    const migrations = migrationsIn(file);
    if (migrations.length === 0) fail('command.nothingToBackUp');
    if (isFromNewerHub(migrations)) fail('command.databaseNewer');
    // This reads in one transaction, and does not hold up a running hub's writes.
    file.prepare('vacuum into ?').run([snapshotPath]);
  } finally {
    file.close();
  }
  const snapshot = await openFile(snapshotPath);
  checkFile(snapshot, 'integrity');
  snapshot.close();
}

/** Leaves the old database whole in one file, so that no `-wal` file is applied to the new one. */
async function removeWriteAheadLog(path: string): Promise<void> {
  if (existsSync(path)) {
    const file = await openFile(path, 0);
    try {
      file.exec('pragma journal_mode = delete');
    } catch (error) {
      if (resultCodeOf(error) === 'SQLITE_BUSY') fail('command.hubRunning');
      if (!isDamage(error)) throw error;
    } finally {
      file.close();
    }
  }
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
}

/** A hub that runs as the folder's owner must be able to use what root has restored. */
function giveToOwnerOf(folder: string, paths: string[]): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(folder);
  for (const path of paths) chownSync(path, uid, gid);
}

/** If this is interrupted, the folder has either the old database or the new one. */
export async function restoreSqlite(folder: string, snapshotPath: string): Promise<void> {
  const path = join(folder, SQLITE_FILE);
  const incoming = `${path}.incoming`;
  const unlock = await lockFolder(folder, 'restore');
  try {
    await copyFile(snapshotPath, incoming);
    giveToOwnerOf(folder, [incoming, join(folder, LOCK_FILE)]);
    syncToDisk(incoming);
    await removeWriteAheadLog(path);
    renameSync(incoming, path);
    syncToDisk(folder);
  } finally {
    rmSync(incoming, { force: true });
    unlock();
  }
}
