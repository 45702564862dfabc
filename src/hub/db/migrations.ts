import { Migrator, sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import { fail } from '$lib/core/errors/error';
import { rekeyPlayers } from '$hub/runs/board-entries';
import type { Db } from './tables';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

/** Never edit a released migration. Add a new one. */
const migrationsFor = (isPostgres: boolean): Record<string, Migration> => ({
  '001-start': {
    async up(db: Kysely<unknown>) {
      const { schema } = db;
      const steps = [
        schema
          .createTable('runs')
          .addColumn('id', 'text', key)
          .addColumn('ref', 'text', (column) => column.notNull().unique())
          .addColumn('event_id', 'text', required)
          .addColumn('player', 'text', required)
          .addColumn('trusted', 'integer', required)
          .addColumn('seq', 'bigint', required)
          .addColumn('run', 'text', required)
          .addColumn('replay', 'text', required),
        schema.createIndex('runs_by_player').on('runs').column('player'),
        schema.createIndex('runs_by_event').on('runs').columns(['event_id', 'trusted', 'seq']),
        schema.createIndex('runs_by_seq').on('runs').column('seq'),
        schema
          .createTable('bests')
          .addColumn('list', 'text', required)
          .addColumn('player', 'text', required)
          .addColumn('rank', 'integer', required)
          .addColumn('ended_at', 'bigint', required)
          .addColumn('run_id', 'text', required)
          .addPrimaryKeyConstraint('bests_key', ['list', 'player']),
        schema.createIndex('bests_in_order').on('bests').columns(['list', 'rank', 'ended_at']),
        schema
          .createTable('events')
          .addColumn('id', 'text', key)
          .addColumn('event', 'text', required)
          .addColumn('pictures', 'text', required),
        schema
          .createTable('counters')
          .addColumn('name', 'text', key)
          .addColumn('value', 'bigint', required),
        schema
          .createTable('secrets')
          .addColumn('id', 'text', key)
          .addColumn('hash', 'text', (column) => column.notNull().unique())
          .addColumn('kind', 'text', required)
          .addColumn('name', 'text', required)
          .addColumn('made_at', 'bigint', required),
        schema
          .createTable('rooms')
          .addColumn('code', 'text', key)
          .addColumn('version', 'integer', required)
          .addColumn('room', 'text', required)
          .addColumn('wake_at', 'bigint')
          .addColumn('touched_at', 'bigint', required),
        schema.createIndex('rooms_by_wake').on('rooms').column('wake_at')
      ];
      for (const step of steps) await step.execute();
      await sql`insert into counters values ('runs', 0)`.execute(db);
      if (!isPostgres) return;

      // Nothing uses this table now.
      await sql`create table socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(
        db
      );
      // Without row security, Supabase serves a table to its public API key. The owner is exempt.
      const tables = [
        'runs',
        'bests',
        'events',
        'counters',
        'secrets',
        'rooms',
        'socket_io_attachments',
        'kysely_migration',
        'kysely_migration_lock'
      ];
      for (const table of tables)
        await sql`alter table ${sql.table(table)} enable row level security`.execute(db);
    }
  },
  '002-senders': {
    up: (db: Kysely<unknown>) =>
      db.schema
        .alterTable('runs')
        .addColumn('sender', 'text', (column) => column.notNull().defaultTo(''))
        .execute()
  },
  // What an event already has is given entries when its record is first opened.
  '003-logs': {
    async up(db: Kysely<unknown>) {
      const { schema } = db;
      const steps = [
        schema
          .createTable('logs')
          .addColumn('event_id', 'text', key)
          .addColumn('state', 'text', required),
        schema
          .createTable('entries')
          .addColumn('event_id', 'text', required)
          .addColumn('writer', 'text', required)
          .addColumn('number', 'integer', required)
          .addColumn('about', 'text', required)
          .addColumn('player', 'text', required)
          .addColumn('general', 'integer', required)
          .addColumn('entry', 'text', required)
          .addPrimaryKeyConstraint('entries_key', ['event_id', 'writer', 'number']),
        ...(['about', 'player', 'general'] as const).map((column) =>
          schema.createIndex(`entries_by_${column}`).on('entries').columns(['event_id', column])
        )
      ];
      for (const step of steps) await step.execute();
      await rekeyPlayers(db as Db);
      if (!isPostgres) return;
      for (const table of ['logs', 'entries'])
        await sql`alter table ${sql.table(table)} enable row level security`.execute(db);
    }
  }
});

/** The names of the migrations that this version of the hub knows, oldest first. */
export const MIGRATION_NAMES = Object.keys(migrationsFor(false)).sort();

/** Brings the tables up to date, or only as far as the migration named `last`. */
export async function migrate(db: Db, isPostgres: boolean, last?: string): Promise<void> {
  const run = async (on: Db): Promise<void> => {
    const provider = { getMigrations: async () => migrationsFor(isPostgres) };
    const migrator = new Migrator({ db: on, provider });
    const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
    if (/corrupted migrations/.test(String(error))) fail('command.databaseNewer');
    if (error) throw error;
  };
  if (isPostgres) return run(db);
  // Kysely gives SQLite's migrations no transaction, and a kill would leave one half done.
  await sql`begin immediate`.execute(db);
  await run(db);
  await sql`commit`.execute(db);
}
