import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import type { Log } from '$hub/log';
import { TIMEOUT_MS, type Engine, type Fault } from './engine';
import { migrate } from './migrations';
import { checkNotifications, PostgresChannel } from './postgres-channel';
import { failOnPostgres, findConnection, type Connection } from './postgres-connection';
import type { Tables } from './tables';

const QUERY_TIMEOUT_MS = TIMEOUT_MS * 4;
/** A full server can still update a row in place, so a refused write is remembered for this long. */
const FULL_FOR_MS = 30_000;

const FAULT_BY_SQLSTATE: Record<string, Fault> = {
  '25006': 'hub.cannotWrite',
  '53100': 'hub.diskFull',
  '58030': 'hub.cannotWrite',
  XX001: 'hub.databaseDamaged',
  XX002: 'hub.databaseDamaged'
};

function poolFor(connection: Connection, log: Log): pg.Pool {
  const pool = new pg.Pool({
    ...connection,
    query_timeout: QUERY_TIMEOUT_MS,
    async onConnect(client) {
      client.on('error', () => undefined);
      // A hub that hangs must not keep the others from writing. PgBouncer refuses this at startup.
      await client.query(`set idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`);
    }
  });
  // Without both error listeners, a restart of the database ends the process.
  pool.on('error', ({ message }) => log('database-error', { message }));
  return pool;
}

/** Kysely would put a connection back after a timeout, though it is dead or still in a transaction. */
function discardingBrokenClients(pool: pg.Pool): PostgresPool {
  async function connect(): Promise<unknown> {
    const client = await pool.connect();
    let isBroken = false;
    return {
      query: (text: string, values: unknown[]) =>
        client.query(text, values).catch((error) => {
          isBroken ||= !(error instanceof pg.DatabaseError);
          throw error;
        }),
      release: () => client.release(isBroken)
    };
  }
  return { connect, end: () => pool.end() } as PostgresPool;
}

async function openOn(url: string, log: Log): Promise<Engine> {
  const connection = await findConnection(url);
  await checkNotifications(connection);
  const pool = poolFor(connection, log);
  const channel = new PostgresChannel(connection, pool, log);
  const dialect = new PostgresDialect({ pool: discardingBrokenClients(pool) });
  const db = new Kysely<Tables>({ dialect });
  const close = async (): Promise<void> => void (await Promise.all([channel.close(), pool.end()]));
  try {
    await channel.open();
    await migrate(db, true);
  } catch (error) {
    await close();
    throw error;
  }

  let fullUntil = 0;
  function faultOf(error: unknown): Fault {
    const fault = FAULT_BY_SQLSTATE[(error as pg.DatabaseError).code ?? ''] ?? 'hub.databaseDown';
    if (fault === 'hub.diskFull') fullUntil = Date.now() + FULL_FOR_MS;
    return fault;
  }
  const hiddenFault = (): Fault | undefined =>
    Date.now() < fullUntil ? 'hub.diskFull' : undefined;
  return { db, channel, faultOf, hiddenFault, close };
}

export const openPostgres = (url: string, log: Log): Promise<Engine> =>
  openOn(url, log).catch(failOnPostgres);
