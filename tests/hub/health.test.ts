import { readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '$hub/db/store';
import { POSTGRES, spawnHub } from '../support/hub';
import { folder, postgresDatabase, postRun, started } from '../support/hub-fixtures';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const DAMAGED = { status: 503, code: 'hub.databaseDamaged' };
const FULL = { status: 503, code: 'hub.diskFull' };

async function opened(options) {
  const store = await openStore(options, () => undefined);
  onTestFinished(() => store.close());
  return { ...store, run: (text) => store.use((db) => sql.raw(text).execute(db)) };
}

/** Overwrites the table of events, which the hub reads from its cache when a run is posted. */
function damage(path) {
  const bytes = readFileSync(path);
  const page = Math.floor(bytes.indexOf('Winter Fair') / 4096) * 4096;
  writeFileSync(path, bytes.fill(7, page, page + 4096), { flag: 'r+' });
}

function storedFolder() {
  const data = folder();
  writeFileSync(join(data, 'hub.sqlite'), readFileSync('tests/stored/hub-v1.sqlite'));
  return data;
}

test.each([
  ['overwritten', damage],
  ['deleted', rmSync]
])('takes no run and is not healthy once its file is %s', async (_, spoil) => {
  const data = storedFolder();
  // This moves what the upgrade wrote into the file itself.
  await (await opened({ data })).run('pragma wal_checkpoint(truncate)');
  const hub = await started({ data });
  expect((await postRun(hub, 'Sam')).status).toBe(201);
  spoil(join(data, 'hub.sqlite'));
  expect(await postRun(hub, 'Kim')).toMatchObject(DAMAGED);
  expect(await hub.call('GET', 'healthz')).toMatchObject(DAMAGED);
});

test('does not start on a damaged file', async () => {
  const data = storedFolder();
  damage(join(data, 'hub.sqlite'));
  await expect(spawnHub({ data })).rejects.toThrow('is damaged. Restore a backup');
});

test('is not healthy while its disk is full', async () => {
  const store = await opened({ data: folder() });
  statfsSync.mockReturnValueOnce({ blocks: 1000, bavail: 3, bsize: 4096 });
  await expect(store.checkHealth()).rejects.toMatchObject(FULL);
  await expect(store.checkHealth()).resolves.toBeUndefined();
});

test('names a full disk when a write finds it, and writes again once there is room', async () => {
  const store = await opened({ data: folder() });
  const row = { name: 'x'.repeat(50_000), value: 1 };
  const write = () =>
    store.use((db) =>
      db.transaction().execute((on) => on.insertInto('counters').values(row).execute())
    );
  await store.run('pragma max_page_count = 1');
  await expect(write()).rejects.toMatchObject(FULL);
  await store.run('pragma max_page_count = 100000');
  await expect(write()).resolves.toHaveLength(1);
});

test('is not healthy if it can only read', async () => {
  const store = await opened({ data: folder() });
  await store.run('pragma query_only = on');
  await expect(store.checkHealth()).rejects.toMatchObject({ code: 'hub.cannotWrite' });
});

test.runIf(POSTGRES).each([
  ['disk_full', FULL],
  ['data_corrupted', DAMAGED]
])('is not healthy after PostgreSQL has reported %s', async (condition, refusal) => {
  const store = await opened({ databaseUrl: (await postgresDatabase()).url });
  await expect(store.run(`do $$ begin raise ${condition}; end $$`)).rejects.toMatchObject(refusal);
  await expect(store.checkHealth()).rejects.toMatchObject(refusal);
});
