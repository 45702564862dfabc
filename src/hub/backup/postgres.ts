import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import { fail } from '$lib/core/errors/error';
import { migrate, MIGRATION_NAMES } from '$hub/db/migrations';
import { checkNotifications, HUB_LOCK } from '$hub/db/postgres-channel';
import { connect, findConnection, type Connection } from '$hub/db/postgres-connection';
import { dbOn, openFile, type SqliteFile } from '$hub/db/sqlite-file';
import type { Tables } from '$hub/db/tables';
import { isFromNewerHub, MIGRATIONS_QUERY, tablesIn } from './snapshot';

const ROWS_AT_ONCE = 200;
const quoted = pg.escapeIdentifier;

async function withClient(
  connection: Connection,
  work: (client: pg.Client) => Promise<void>
): Promise<void> {
  const client = await connect(connection);
  // Ending the connection also rolls back a transaction that failed.
  await work(client).finally(() => client.end());
}

async function migrationsOn(client: pg.Client): Promise<string[]> {
  const table = await client.query(`select to_regclass('kysely_migration') as name`);
  if (!table.rows[0].name) return [];
  return (await client.query(MIGRATIONS_QUERY)).rows.map(({ name }) => name);
}

function columnsOf(snapshot: SqliteFile, table: string): string[] {
  const names = snapshot.prepare('select name from pragma_table_info(?)').pluck().all([table]);
  return (names as string[]).map(quoted);
}

async function copyOut(client: pg.Client, snapshot: SqliteFile, table: string): Promise<void> {
  const columns = columnsOf(snapshot, table);
  const insert = snapshot.prepare(
    `insert into ${quoted(table)} (${columns}) values (${columns.map(() => '?')})`
  );
  // A migration may have put rows here.
  snapshot.exec(`delete from ${quoted(table)}`);
  await client.query(`declare copied cursor for select ${columns} from ${quoted(table)}`);
  for (let isMore = true; isMore;) {
    const { rows } = await client.query({ text: `fetch ${ROWS_AT_ONCE} copied`, rowMode: 'array' });
    for (const row of rows) insert.run(row);
    isMore = rows.length > 0;
  }
  await client.query('close copied');
}

async function copyIn(client: pg.Client, snapshot: SqliteFile, table: string): Promise<void> {
  const columns = columnsOf(snapshot, table);
  const rows: unknown[][] = [];
  async function flush(): Promise<void> {
    let place = 0;
    const tuples = rows.map((row) => `(${row.map(() => `$${++place}`)})`);
    const values = rows.splice(0).flat();
    await client.query(`insert into ${quoted(table)} (${columns}) values ${tuples}`, values);
  }
  const select = snapshot.prepare(`select ${columns} from ${quoted(table)}`).raw();
  for (const row of select.iterate())
    if (rows.push(row as unknown[]) === ROWS_AT_ONCE) await flush();
  if (rows.length > 0) await flush();
}

/** The migrations say which tables are the hub's, so other tables in the database are left out. */
export const snapshotPostgres = async (url: string, snapshotPath: string): Promise<void> =>
  withClient(await findConnection(url), async (client) => {
    await client.query('begin isolation level repeatable read, read only');
    // For a user who does not own the tables, this turns silently empty tables into an error.
    await client.query('set local row_security = off');
    const migrations = await migrationsOn(client);
    if (migrations[0] !== MIGRATION_NAMES[0]) fail('command.nothingToBackUp');
    if (isFromNewerHub(migrations)) fail('command.databaseNewer');

    const snapshot = await openFile(snapshotPath);
    await migrate(dbOn(snapshot), false, migrations.at(-1));
    snapshot.exec('begin');
    for (const table of tablesIn(snapshot)) await copyOut(client, snapshot, table);
    snapshot.exec('commit');
    snapshot.close();
  });

/** Replaces the rows in one transaction. The snapshot must have had every migration. */
export async function restorePostgres(url: string, snapshotPath: string): Promise<void> {
  const connection = await findConnection(url);
  // Behind a pooler in transaction mode, the lock would outlive this command.
  await checkNotifications(connection);
  await withClient(connection, async (client) => {
    const lock = await client.query(`select pg_try_advisory_lock(${HUB_LOCK}) as ok`);
    if (!lock.rows[0].ok) fail('command.hubRunning');
    const lent = { query: client.query.bind(client), release: () => undefined };
    const pool = { connect: async () => lent } as unknown as PostgresPool;
    await migrate(new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }), true);

    const snapshot = await openFile(snapshotPath);
    const tables = tablesIn(snapshot);
    await client.query('begin');
    await client.query(`truncate ${tables.map(quoted)}`);
    for (const table of tables) await copyIn(client, snapshot, table);
    await client.query('commit');
    snapshot.close();
  });
}
