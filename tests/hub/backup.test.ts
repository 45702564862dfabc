import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, test } from 'vitest';
import { backUp } from '$hub/backup/back-up';
import { restore } from '$hub/backup/restore';
import { POSTGRES, TOKEN } from '../support/hub';
import { folder, namesOn, postgresDatabase, postRun, started } from '../support/hub-fixtures';

const STORED = 'tests/stored/hub-v1.sqlite';
const KINDS = POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

const newPlace = async (kind) => ({
  data: folder(),
  databaseUrl: kind === 'PostgreSQL' ? (await postgresDatabase()).url : ''
});

const hubCommand = ({ data, databaseUrl }, ...words) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      ['dist/cli.js', 'hub', ...words, '--data', data],
      { env: { ...process.env, DATABASE_URL: databaseUrl } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr })
    )
  );

function storedCopy(change = '') {
  const path = join(folder(), 'hub.sqlite');
  copyFileSync(STORED, path);
  const file = new Sqlite(path);
  file.exec(`pragma journal_mode = delete; ${change}`);
  file.close();
  return path;
}

function fileOf(bytes) {
  const path = join(folder(), 'file');
  writeFileSync(path, bytes);
  return path;
}

/** Every row of every table, so that a table which is added later is compared too. */
function rowsIn(backup) {
  const file = new Sqlite(fileOf(gunzipSync(readFileSync(backup))));
  const tables = file
    .prepare(`select name from sqlite_master where type = 'table' and name not like 'kysely%'`)
    .pluck()
    .all();
  const rowsOf = (table) => file.prepare(`select * from ${table} order by 1, 2`).all();
  return Object.fromEntries(tables.map((table) => [table, rowsOf(table)]));
}

test.each(KINDS)('backs up a running hub on %s, and restores it after a kill', async (kind) => {
  const place = await newPlace(kind);
  const backup = join(folder(), 'backup.gz');
  const hub = await started(place);
  const { code } = await hub.call('POST', 'api/pairings', undefined, TOKEN);
  const device = await hub.call('POST', 'api/devices', { code });
  await postRun(hub, 'Before');
  expect(await hubCommand(place, 'backup', backup)).toMatchObject({ status: 0, stderr: '' });
  expect(statSync(backup).mode & 0o077).toBe(0);
  await postRun(hub, 'After');

  expect(await hubCommand(place, 'restore', backup)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has this database open')
  });
  expect(await namesOn(hub)).toEqual(['After', 'Before']);

  await hub.stop('SIGKILL');
  if (kind === 'SQLite')
    expect(statSync(join(place.data, 'hub.sqlite-wal')).size).toBeGreaterThan(0);
  expect(await hubCommand(place, 'restore', backup)).toMatchObject({ status: 0, stderr: '' });
  const restored = await started({ ...place, token: '' });
  const roleOf = async (token) => (await restored.call('GET', 'api/hello', undefined, token)).role;
  expect([await roleOf(TOKEN), await roleOf(device.token)]).toEqual(['organiser', 'device']);
  await postRun(restored, 'Later');
  expect(await namesOn(restored)).toEqual(['Before', 'Later']);
});

test('refuses a damaged, foreign or newer backup, and changes nothing', async () => {
  const place = { data: folder() };
  const backup = join(folder(), 'backup.gz');
  await restore(place, STORED);
  await backUp(place, backup);
  const whole = readFileSync(backup);
  const contents = () =>
    readdirSync(place.data).map((name) => readFileSync(join(place.data, name), 'hex'));
  const before = contents();

  for (const [file, code] of [
    [fileOf(whole.subarray(0, -1)), 'command.backupDamaged'],
    [fileOf(whole.with(900, whole[900] ^ 1)), 'command.backupDamaged'],
    [fileOf(readFileSync(STORED).fill(7, 4096, 16_384)), 'command.backupDamaged'],
    [fileOf(readFileSync(STORED).subarray(0, 16_384)), 'command.backupDamaged'],
    [fileOf(''), 'command.backupForeign'],
    ['package.json', 'command.backupForeign'],
    [storedCopy('drop table kysely_migration'), 'command.backupForeign'],
    [storedCopy(`insert into kysely_migration values ('999-next', '2099')`), 'command.backupNewer'],
    ['no-such-file', 'command.cannotReadBackup']
  ])
    await expect(restore(place, file)).rejects.toThrow(code);
  expect(contents()).toEqual(before);
});

test('writes no backup over a file, or of a missing or damaged database', async () => {
  const [data, target] = [folder(), folder()];
  const backup = join(target, 'backup.gz');
  await expect(backUp({ data }, 'package.json')).rejects.toThrow('command.backupExists');
  await expect(backUp({ data }, backup)).rejects.toThrow('command.nothingToBackUp');
  writeFileSync(join(data, 'hub.sqlite'), readFileSync(STORED).fill(7, 4096, 16_384));
  await expect(backUp({ data }, backup)).rejects.toThrow('command.sqliteDamaged');
  expect(readdirSync(target)).toEqual([]);
});

test('restores a folder that was copied after a kill, over a damaged database', async () => {
  const [copied, data] = [folder(), folder()];
  const hub = await started({ data: copied });
  await postRun(hub, 'Sam');
  await hub.stop('SIGKILL');
  writeFileSync(join(data, 'hub.sqlite'), 'not a database'.repeat(500));
  await restore({ data }, join(copied, 'hub.sqlite'));
  expect(await namesOn(await started({ data }))).toEqual(['Sam']);
});

test.runIf(POSTGRES)('carries every row from SQLite to PostgreSQL and back', async () => {
  const [sqlite, postgres] = [await newPlace('SQLite'), await newPlace('PostgreSQL')];
  const [first, second] = [join(folder(), 'first.gz'), join(folder(), 'second.gz')];
  const client = new pg.Client(postgres.databaseUrl);
  await client.connect();
  await client.query('create table not_ours as select 1 as kept');
  const manyRows = `with recursive n(i) as (select 1 union all select i + 1 from n where i < 450)
    insert into counters select 'D’Arcy ' || i, 1798214699700 + i from n`;

  await restore(sqlite, storedCopy(manyRows));
  await backUp(sqlite, first);
  await restore(postgres, first);
  await backUp(postgres, second);
  const others = await client.query('select * from not_ours').finally(() => client.end());
  expect(rowsIn(first).runs).toHaveLength(2);
  expect(rowsIn(second)).toEqual(rowsIn(first));
  expect(others.rows).toEqual([{ kept: 1 }]);
});
