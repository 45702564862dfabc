import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATION_NAMES } from '$hub/db/migrations';
import type { SqliteFile } from '$hub/db/sqlite-file';

// A snapshot is a hub's whole database as one SQLite file, whichever engine it came from.

export const MIGRATIONS_QUERY = 'select name from kysely_migration order by name';

export const isFromNewerHub = (migrations: string[]): boolean =>
  migrations.some((name) => !MIGRATION_NAMES.includes(name));

const namesFrom = (file: SqliteFile, query: string): string[] =>
  file.prepare(query).pluck().all() as string[];

const allTablesIn = (file: SqliteFile): string[] =>
  namesFrom(file, `select name from sqlite_master where type = 'table' order by rowid`);

/** The tables that hold the hub's data, in the order in which they were made. */
export const tablesIn = (file: SqliteFile): string[] =>
  allTablesIn(file).filter((name) => !/^(sqlite_|kysely_migration)/.test(name));

/** It is empty unless a Thrifty hub made the file. */
export function migrationsIn(file: SqliteFile): string[] {
  if (!allTablesIn(file).includes('kysely_migration')) return [];
  const names = namesFrom(file, MIGRATIONS_QUERY);
  return names[0] === MIGRATION_NAMES[0] ? names : [];
}

/** Gives `work` a path for a snapshot, in a private folder under `parent` that is then deleted. */
export async function withSnapshotPath(
  parent: string,
  work: (path: string) => Promise<void>
): Promise<void> {
  const folder = mkdtempSync(join(parent, '.thrifty-snapshot-'));
  const remove = (): void => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      // Windows cannot delete a file that libsql has not let go of yet.
      console.error((error as Error).message);
    }
  };
  process.once('exit', remove);
  try {
    await work(join(folder, 'snapshot.sqlite'));
  } finally {
    process.off('exit', remove);
    remove();
  }
}
