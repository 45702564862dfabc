import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '$hub/db/store';
import { onPostgres, POSTGRES } from '../support/hub';
import { eventually, postgresDatabase } from '../support/hub-fixtures';
import { ELSEWHERE, startPgBouncer } from '../support/pgbouncer';

async function opened(databaseUrl) {
  const store = await openStore({ databaseUrl }, () => undefined);
  onTestFinished(() => store.close());
  store.heard = [];
  store.channel.onAnnouncement = (announcement) => store.heard.push(announcement);
  return store;
}

const outcomeOf = (databaseUrl) =>
  opened(databaseUrl).then(
    () => 'opens',
    ({ code }) => code
  );

async function expectHeard(sender, listener) {
  const announcement = { type: 'room', code: 'ABCDE' };
  sender.channel.send(announcement);
  await eventually(() => expect(listener.heard).toContainEqual(announcement));
}

describe.runIf(POSTGRES)('on PostgreSQL', () => {
  test('answers and hears other hubs after more disconnects than its pool has clients', async () => {
    const { name, url } = await postgresDatabase();
    const store = await opened(url);
    for (let count = 1; count <= 11; count++) {
      await onPostgres(
        `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`
      );
      // It tells itself to look for missed runs each time that it is listening again.
      await eventually(() => expect(store.heard).toHaveLength(count));
      await eventually(() => store.use((db) => db.selectFrom('runs').selectAll().execute()));
    }
    await store.checkHealth();
    await expectHeard(await opened(url), store);
  });

  test('two hubs hear each other through PgBouncer in session mode', async () => {
    const { url } = await startPgBouncer((await postgresDatabase()).url);
    await expectHeard(await opened(url()), await opened(url()));
  });

  test('refuses PgBouncer in transaction mode', async () => {
    const { url } = await startPgBouncer((await postgresDatabase()).url, { mode: 'transaction' });
    expect(await outcomeOf(url())).toBe('command.postgresTransactionMode');
  });

  test('uses TLS with a private authority once it is told to trust it', async () => {
    const { url, authority } = await startPgBouncer((await postgresDatabase()).url, { tls: true });
    for (const [query, host, outcome] of [
      ['', ELSEWHERE, 'command.postgresUntrusted'],
      ['?sslmode=require', ELSEWHERE, 'command.postgresUntrusted'],
      [`?sslmode=require&sslrootcert=${authority}`, ELSEWHERE, 'opens'],
      [`?sslmode=require&sslrootcert=${authority}`, '127.0.0.1', 'command.postgresUnusable'],
      [`?sslmode=verify-ca&sslrootcert=${authority}`, '127.0.0.1', 'opens'],
      ['?sslmode=no-verify', ELSEWHERE, 'opens'],
      ['', '127.0.0.1', 'opens']
    ])
      expect(await outcomeOf(url(query, host)), `${host}${query}`).toBe(outcome);
  });

  test('sends plain text to another computer only if it is told to', async () => {
    const { url } = await startPgBouncer((await postgresDatabase()).url);
    expect(await outcomeOf(url('', ELSEWHERE))).toBe('command.postgresHasNoTls');
    expect(await outcomeOf(url('?sslmode=require'))).toBe('command.postgresHasNoTls');
    expect(await outcomeOf(url('?sslmode=disable', ELSEWHERE))).toBe('opens');
  });
});
