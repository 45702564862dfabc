import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type pg from 'pg';
import { fail } from '$lib/core/errors/error';
import type { Announcement } from '$hub/context';
import type { Log } from '$hub/log';
import { TIMEOUT_MS } from './engine';
import { connect, type Connection } from './postgres-connection';

const CHANNEL = 'thrifty';
/** Each running hub shares this advisory lock, and a restore needs it alone. */
export const HUB_LOCK = 0x7468_7269_6674;
const RECONNECT_MS = 500;
const PING_MS = 10_000;

/** A pooler in transaction mode accepts LISTEN and then delivers nothing, so only a trial can tell. */
export async function checkNotifications(connection: Connection): Promise<void> {
  const listener = await connect(connection);
  const sender = await connect(connection);
  const channel = `trial_${randomUUID().replaceAll('-', '')}`;
  try {
    await listener.query(`listen ${channel}`);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const heard = once(listener, 'notification', { signal }).catch(() => null);
    await sender.query(`notify ${channel}`);
    if (!(await heard)) fail('command.postgresTransactionMode');
  } finally {
    await Promise.all([listener.end(), sender.end()]);
  }
}

/** Carries announcements between the hubs on one database. It listens outside the pool. */
export class PostgresChannel {
  onAnnouncement: (announcement: Announcement) => void = () => undefined;
  private readonly id = randomUUID();
  private client: pg.Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly connection: Connection,
    private readonly pool: pg.Pool,
    private readonly log: Log
  ) {}

  /** Once this has resolved, the channel reconnects by itself until it is closed. */
  async open(): Promise<void> {
    const client = await connect({ ...this.connection, query_timeout: TIMEOUT_MS });
    try {
      const { rows } = await client.query(`select pg_try_advisory_lock_shared(${HUB_LOCK}) as ok`);
      if (!rows[0].ok) fail('command.restoreUnderWay');
      client.on('notification', ({ payload = '' }) => this.receive(payload));
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    if (this.isClosed) return client.end();
    this.client = client;
    // A connection that the network dropped says nothing until it is used.
    this.timer = setInterval(() => client.query('select 1').catch(() => client.end()), PING_MS);
    client.once('end', () => this.reopenSoon());
  }

  send(announcement: Announcement): void {
    this.pool
      .query('select pg_notify($1, $2)', [CHANNEL, JSON.stringify({ from: this.id, announcement })])
      .catch(({ message }) => this.log('database-error', { message }));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.client?.end();
  }

  private receive(payload: string): void {
    try {
      const { from, announcement } = JSON.parse(payload);
      if (from !== this.id) this.onAnnouncement(announcement);
    } catch (error) {
      this.log('fault', { message: (error as Error).stack });
    }
  }

  private reopenSoon(): void {
    clearTimeout(this.timer);
    this.client = undefined;
    if (this.isClosed) return;
    // Runs may have changed while nobody was listening.
    const catchUp = (): void => this.onAnnouncement({ type: 'runs' });
    this.timer = setTimeout(() => this.open().then(catchUp, () => this.reopenSoon()), RECONNECT_MS);
  }
}
