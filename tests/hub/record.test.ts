// Devices that sync an event's record through a real hub.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '$hub/backup/back-up';
import { restore } from '$hub/backup/restore';
import { toStoredRun } from '$lib/thrifty/boards/run';
import { finish, introduce, takeOldData, write, writerOf } from '$lib/thrifty/record/device-log';
import { draft } from '$lib/thrifty/record/kinds';
import { appoint } from '$lib/thrifty/record/lead-actions';
import { offerPictures } from '$lib/thrifty/record/log';
import { editPlayer, erasePlayer } from '$lib/thrifty/record/moderation';
import { isDocumented } from '../support/documented-refusals';
import { eventWith, prizeWith } from '../support/events';
import { POSTGRES, TOKEN } from '../support/hub';
import { folder, postgresDatabase, started } from '../support/hub-fixtures';
import {
  bundleOf,
  closeOn,
  handOver,
  leadDevice,
  newDevice,
  playOn,
  reviewOn,
  syncWith
} from '../support/memory-device';

const event = eventWith({ prize: prizeWith() });
const LOG = `api/events/${event.id}/log`;
const flags = ['--rate-limit', '100000'];
const namesIn = (runs) => runs.map(({ name }) => name).sort();
const boardOf = async (hub) => namesIn((await hub.call('GET', `api/board?event=${event.id}`)).rows);
const stateOf = ({ state, records, pictures }) => ({ facts: state.facts, records, pictures });

async function tokenFrom(hub) {
  const { code } = await hub.call('POST', 'api/pairings', undefined, TOKEN);
  return (await hub.call('POST', 'api/devices', { code })).token;
}

describe.each(POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('an event on %s', (kind) => {
  /** A laptop that leads and is the organiser's, and two paired tablets that have checked in. */
  async function setUp() {
    const databaseUrl = kind === 'PostgreSQL' ? (await postgresDatabase()).url : '';
    const place = { data: folder(), databaseUrl, flags };
    const hub = await started(place);
    onTestFinished(() => expect(hub.refusals.filter((one) => !isDocumented(one))).toEqual([]));
    const laptop = await leadDevice(event);
    const [left, right] = ['Left', 'Right'].map((name) => newDevice(event.id, name));
    const tokens = new Map([[laptop, TOKEN]]);
    for (const tablet of [left, right]) {
      tokens.set(tablet, await tokenFrom(hub));
      await introduce(tablet);
    }
    const sync = (log, to = hub) => syncWith(to, log, tokens.get(log), log === laptop);
    async function syncAll(to = hub) {
      for (const log of [left, right, laptop, left, right]) await sync(log, to);
    }
    await syncAll();
    return { place, hub, laptop, left, right, tokens, sync, syncAll };
  }

  test('runs, settings, pictures, edits and the closing reach every device, with no false alarm', async () => {
    const { hub, laptop, left, right, syncAll } = await setUp();
    const best = await playOn(left, 'Ann', 'expert');
    const { run } = await playOn(right, 'Bo');
    await syncAll();
    expect((await reviewOn(laptop)).warnings.map(({ code }) => code)).toEqual([
      'notFinished',
      'notFinished'
    ]);

    const byName = { logo: 'data:image/png;base64,AAAA' };
    await offerPictures(laptop, { revision: 5, byName });
    await write(laptop, [draft('settings', { settings: { name: 'Spring Fair' } })]);
    await editPlayer(laptop, run, { name: 'Bea' });
    for (const tablet of [left, right]) await finish(tablet, 'staff');
    await syncAll();
    await closeOn(laptop);
    await syncAll();

    expect((await reviewOn(left)).result).toMatchObject({
      winners: [best.run.id, run.id],
      warnings: []
    });
    for (const tablet of [left, right]) expect(stateOf(tablet)).toEqual(stateOf(laptop));
    expect(await boardOf(hub)).toEqual(['Ann', 'Bea']);
    expect(await hub.call('GET', `api/events/${event.id}`)).toMatchObject({
      name: 'Spring Fair',
      pictures: byName
    });
  });

  test('a log of any length crosses in several requests', async () => {
    const { laptop, left, right, syncAll } = await setUp();
    const { run } = await playOn(left, 'Ann');
    await write(
      left,
      Array.from({ length: 1100 }, (_, at) =>
        draft('mark', { hidden: at % 2 === 1 }, { about: run.id })
      )
    );
    await syncAll();
    for (const other of [laptop, right]) expect(other.entries).toEqual(left.entries);
  });

  test('a restored hub heals, also of what its own API had changed', async () => {
    const { place, hub, laptop, left, right, sync, syncAll } = await setUp();
    const backup = join(folder(), 'backup.gz');
    const { run } = await playOn(left, 'A');
    await syncAll();
    await hub.call('PATCH', `api/runs/${run.id}`, { name: 'A1' }, TOKEN);
    await backUp(place, backup);
    await hub.call('PATCH', `api/runs/${run.id}`, { name: 'A2' }, TOKEN);
    for (const name of ['B', 'C', 'D']) await playOn(right, name);
    await syncAll();
    const best = await playOn(left, 'E', 'expert');
    await sync(left);
    await hub.stop();

    await restore(place, backup);
    const restored = await started(place);
    expect(await boardOf(restored)).toEqual(['A1']);
    await restored.call('PATCH', `api/runs/${run.id}`, { staff: false }, TOKEN);
    await playOn(left, 'F');
    await playOn(laptop, 'G');
    await syncAll(restored);
    expect(await boardOf(restored)).toEqual(['A2', 'B', 'C', 'D', 'E', 'F', 'G']);
    expect((await reviewOn(laptop)).board[0].run.id).toBe(best.run.id);
    for (const tablet of [left, right]) expect(stateOf(tablet)).toEqual(stateOf(laptop));
  });

  test('a tablet whose storage was put back loses nothing, and doubles nothing', async () => {
    const { hub, laptop, left, right, syncAll } = await setUp();
    await playOn(left, 'Ann');
    const { state, entries, records } = left;
    const earlier = structuredClone({ state, entries, records });
    await playOn(left, 'Bo');
    await syncAll();
    Object.assign(left, earlier);
    left.self.now += 60_000;
    await playOn(left, 'Cy');
    await syncAll();
    expect(await boardOf(hub)).toEqual(['Ann', 'Bo', 'Cy']);
    for (const log of [laptop, left, right])
      expect(namesIn(await log.runs())).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test('what the API publishes and moderates reaches the devices', async () => {
    const { hub, laptop, left, tokens, syncAll } = await setUp();
    const [ann, guest, bo] = [
      await playOn(left, 'Ann'),
      await playOn(left, ''),
      await playOn(left, 'Bo')
    ];
    const posted = await playOn(newDevice(event.id, 'Script'), 'Cy');
    await syncAll();
    await hub.call('POST', 'api/runs', toStoredRun(posted), tokens.get(left));
    await hub.call('PATCH', `api/runs/${guest.run.id}`, { name: 'ANN', hidden: true }, TOKEN);
    await hub.call('DELETE', `api/runs/${bo.run.id}`, undefined, TOKEN);
    await syncAll();

    const { player } = left.records.get(ann.run.id).run;
    expect(left.records.get(guest.run.id).run).toMatchObject({ name: 'ANN', hidden: true, player });
    expect(left.records.get(posted.run.id)).toMatchObject({
      run: { name: 'Cy' },
      replay: posted.replay
    });
    expect(JSON.stringify([...left.entries, ...laptop.entries])).not.toMatch(
      new RegExp(`"Bo"|${bo.replay}`)
    );
    expect(await boardOf(hub)).toEqual(['Ann', 'Cy']);
  });

  test('an erased player leaves the hub, and no run of theirs can be posted again', async () => {
    const { hub, left, syncAll } = await setUp();
    const sent = await playOn(left, 'Ann');
    await syncAll();
    const [{ ref }] = (await hub.call('GET', `api/board?event=${event.id}`)).rows;
    const unsent = await playOn(left, 'Ann');
    await erasePlayer(left, 'Ann');
    await syncAll();
    for (const record of [sent, unsent])
      expect(await hub.call('POST', 'api/runs', toStoredRun(record), TOKEN)).toMatchObject({
        erased: true
      });
    expect(await boardOf(hub)).toEqual([]);
    expect((await hub.call('GET', `api/replays/${ref}`)).status).toBe(404);
  });

  test('two devices and a hub that each hold a run from version 1 end with one run', async () => {
    const { hub, laptop, left, right, syncAll } = await setUp();
    const record = await playOn(newDevice(event.id, 'Old'), 'Ann');
    const revisions = { name: 2, hidden: 0, staff: 0 };
    await hub.call('POST', 'api/runs', toStoredRun(record), TOKEN);
    await takeOldData(left, { event, records: [record] });
    await takeOldData(right, {
      event,
      records: [{ ...record, run: { ...record.run, name: 'Anne', revisions } }]
    });
    await syncAll();
    for (const log of [laptop, left, right]) expect(namesIn(await log.runs())).toEqual(['Anne']);
    expect(await boardOf(hub)).toEqual(['Anne']);
  });

  test('a run with a false score keeps its place in the log, and is on no board', async () => {
    const { hub, laptop, left, syncAll } = await setUp();
    await playOn(left, 'Cheat');
    [...left.entries.values()].find(({ kind }) => kind === 'run').data.score = 99_999;
    await playOn(left, 'Ann');
    await syncAll();
    expect(await boardOf(hub)).toEqual(['Ann']);
    expect((await reviewOn(laptop)).warnings).toContainEqual({ code: 'refused', device: 'Left' });
  });

  test('refuses a bad bundle with its cause, and changes nothing', async () => {
    const { hub, laptop, left, right, tokens } = await setUp();
    const held = async () => (await hub.call('POST', LOG, await requestOf(laptop), TOKEN)).heads;
    const before = await held();
    async function requestOf(log, drafts = []) {
      const copy = Object.assign(newDevice(event.id, ''), structuredClone({ ...log, self: null }), {
        self: log.self
      });
      if (drafts.length > 0) await write(copy, drafts);
      return {
        secret: log.state.secret,
        bundle: await bundleOf(copy, { heads: log.state.heads, picturesTag: [0, ''] })
      };
    }
    const rename = (settings?) => draft('settings', { settings: { name: 'Changed', ...settings } });
    const good = await requestOf(left, [rename(), rename(), rename()]);
    const { entries } = good.bundle;
    const withBundle = (changes) => ({ ...good, bundle: { ...good.bundle, ...changes } });
    const asRight = await requestOf(right, [rename()]);
    const prize = (await reviewOn(left)).prize.id;
    const result = {
      id: 'own',
      closedAt: 1,
      closedOn: 'Left',
      winners: [],
      drawn: null,
      tickets: 0
    };
    const closing = (under) => draft('close', { prize, under, seen: [], result });
    const { appointment } = left.state.facts.lead;

    for (const [code, body] of [
      ['hub.notJson', JSON.stringify(good).slice(0, -20)],
      ['hub.invalidField', withBundle({ entries: [{ ...entries[0], number: 0 }] })],
      ['hub.listTooLong', withBundle({ entries: Array(501).fill(entries[0]) })],
      ['hub.badBundle', withBundle({ entries: [entries[0], entries[2]] })],
      ['hub.eventIdMismatch', withBundle({ eventId: 'another' })],
      ['hub.needsUpdate', await requestOf(left, [rename({ rulesVersion: 999 })])],
      ['hub.notOwnLog', { ...asRight, secret: good.secret }],
      ['hub.notOwnLog', { ...asRight, secret: writerOf(right.state) }],
      [
        'hub.notOwnLog',
        withBundle({
          heads: {
            ...asRight.bundle.heads,
            [good.bundle.from]: good.bundle.heads[good.bundle.from]
          },
          entries: [...entries, ...asRight.bundle.entries]
        })
      ],
      ['hub.notLead', await requestOf(left, [rename(), closing('')])],
      ['hub.notLead', await requestOf(left, [closing(appointment)])],
      [
        'hub.notLead',
        await requestOf(left, [draft('reopen', { prize, under: appointment, seen: [] })])
      ],
      [
        'hub.leadNeedsOrganiser',
        await requestOf(left, [draft('lead', { device: writerOf(left.state), results: {} })])
      ]
    ])
      expect(await hub.call('POST', LOG, body, tokens.get(left))).toMatchObject({ code });
    expect(await held()).toEqual(before);
    expect(await hub.call('POST', LOG, good, tokens.get(left))).toMatchObject({ status: 200 });
  });

  test.each(['the hub', 'a file'])(
    'a tablet that is given the lead by %s can close through the hub',
    async (way) => {
      const { laptop, left, right, sync, syncAll } = await setUp();
      await playOn(left, 'Ann');
      await appoint(laptop, writerOf(left.state));
      if (way === 'the hub') await syncAll();
      else await handOver(laptop, left);
      await closeOn(left);
      await sync(laptop);
      await syncAll();
      expect((await reviewOn(right)).result).toMatchObject({ closedOn: 'Left' });
    }
  );
});

test('players whose names differ only in their apostrophe become one as a hub upgrades', async () => {
  const data = folder();
  copyFileSync('tests/stored/hub-v1.sqlite', join(data, 'hub.sqlite'));
  const file = new Sqlite(join(data, 'hub.sqlite'));
  for (const [id, name] of [
    ['one', 'D’Arcy'],
    ['two', "D'Arcy"]
  ]) {
    const player = `name:${name.toLowerCase()}`;
    file
      .prepare(`update runs set player = ?, run = json_set(run, '$.name', ?) where id = ?`)
      .run([player, name, id]);
    file.prepare('update bests set player = ? where run_id = ?').run([player, id]);
  }
  file.exec('pragma journal_mode = delete');
  file.close();

  const hub = await started({ data });
  const names = async () => namesIn((await hub.call('GET', 'api/board')).rows);
  expect(await names()).toEqual(["D'Arcy"]);
  expect((await hub.call('GET', "api/runs?name=d'arcy", undefined, TOKEN)).runs).toHaveLength(2);
  await hub.call('DELETE', 'api/runs/two', undefined, TOKEN);
  expect(await names()).toEqual(['D’Arcy']);
  await hub.call('PATCH', 'api/runs/one', { name: 'Darcy' }, TOKEN);
  expect(await names()).toEqual(['Darcy']);
});
