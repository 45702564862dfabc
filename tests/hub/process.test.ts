import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readStoredRun } from '$lib/thrifty/record/stored-run';
import {
  moveRecklessly,
  newDatabase,
  POSTGRES,
  secretOf,
  spawnHub,
  startRoom,
  TOKEN
} from '../support/hub';
import { eventually, folder, namesOn, postRun, started } from '../support/hub-fixtures';
import { newDevice, syncWith } from '../support/memory-device';
import { botRecord } from '../support/records';

const playUntil = (sockets, isReached) =>
  eventually(async () => {
    for (const socket of sockets) await moveRecklessly(socket);
    expect(sockets.map(({ room }) => isReached(room.view))).not.toContain(false);
  });

async function resume(hub, code, name) {
  const socket = await hub.connect();
  await socket.ask('sit', { code, secret: secretOf(name) });
  return socket;
}

test('prints a token once, keeps runs and seats through a kill, limits a flood, and stops cleanly', async () => {
  const data = folder();
  const first = await started({ data, token: '' });
  const [, token] = /Organiser token: (\S+)/.exec(first.output());
  const { replay, run } = botRecord('novice', 1);
  await first.call('POST', 'api/runs', { id: 'kept', name: 'Sam', replay });
  const players = await startRoom([first], ['Ana', 'Bo']);
  await playUntil(players, (view) => view?.round >= 2);
  const { code, view } = (await resume(first, players[0].room.code, 'Ana')).room;
  await first.stop('SIGKILL');

  const second = await started({ data, token: '', flags: ['--rate-limit', '2'] });
  expect(second.output()).not.toContain('token');
  expect((await second.call('GET', 'api/hello', undefined, token)).role).toBe('organiser');
  expect((await second.call('GET', 'api/board')).rows).toMatchObject([
    { name: 'Sam', score: run.score }
  ]);
  expect((await resume(second, code, 'Ana')).room.view).toEqual(view);
  const flood = await Promise.all(
    Array.from({ length: 45 }, () => second.call('GET', 'api/board'))
  );
  expect(new Set(flood.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect(await second.stop('SIGTERM')).toBe(0);
  await eventually(() => expect(second.output()).toContain('"event":"stopped"'));
});

test('stops cleanly when its terminal closes', async () => {
  const hub = await started({ data: folder() });
  hub.closeOutput();
  await postRun(hub, 'Sam');
  expect(await namesOn(hub)).toEqual(['Sam']);
  expect(await hub.stop('SIGHUP')).toBe(0);
});

test('opens the stored database of version 1 whole', async () => {
  const data = folder();
  copyFileSync('tests/stored/hub-v1.sqlite', join(data, 'hub.sqlite'));
  const hub = await started({ data });
  expect((await hub.call('GET', 'api/board')).rows).toMatchObject([
    { name: 'Bot Novice', venue: 'practice' },
    { name: 'Bot Regular', venue: 'booth' }
  ]);
  const event = JSON.parse(readFileSync('tests/stored/event-v1.json', 'utf8')).event;
  expect(await hub.call('GET', `api/events/${event.id}`)).toMatchObject({
    name: 'Winter Fair',
    brand: event.settings.brand,
    pictures: event.pictures.byName
  });
  const { runs } = await hub.call('GET', 'api/runs', undefined, TOKEN);
  expect(runs.map(({ id }) => id)).toEqual(['two', 'one']);
  for (const { ref, ...run } of runs) {
    const { replay } = await hub.call('GET', `api/replays/${ref}`);
    expect(readStoredRun({ ...run, replay })).toEqual({ run, replay });
  }
  const device = newDevice(event.id, 'Laptop');
  await syncWith(hub, device, TOKEN, true);
  expect(await device.runs()).toMatchObject([
    { id: 'one', name: 'Bot Regular', endedAt: 1798214699700 }
  ]);
  expect(device.state.facts.event.settings).toEqual(event.settings);
  expect(device.pictures).toEqual(event.pictures);
  expect(Object.values(device.state.facts.results)).toMatchObject(
    event.result ? [event.result] : []
  );
});

test('names the cause when its database cannot be used', async () => {
  await expect(spawnHub({ data: 'package.json' })).rejects.toThrow(
    'Cannot use the database in package.json'
  );
});

test.runIf(POSTGRES)(
  'two hubs share a database, and a match outlives the one that is killed',
  async () => {
    const database = await newDatabase();
    const hubs = await Promise.all(
      [1, 2].map(() => spawnHub({ data: folder(), databaseUrl: database.url }))
    );
    onTestFinished(async () => {
      await Promise.all(hubs.map((hub) => hub.stop()));
      await database.drop();
    });

    const display = await hubs[1].connect();
    await display.ask('watch', {});
    const seen = [];
    display.on('board', ({ board }) => seen.push(board.rows.length));
    const { replay } = botRecord('novice', 1);
    const clash = await Promise.all(
      hubs.map((hub, at) => hub.call('POST', 'api/runs', { id: `id${at}`, name: 'Sam', replay }))
    );
    expect(clash.map(({ status }) => status).sort()).toEqual([201, 409]);
    await hubs[0].call('POST', 'api/runs', {
      id: 'other',
      name: 'Kim',
      replay: botRecord('novice', 2).replay
    });
    await eventually(() => expect(seen).toContain(2));

    const [ana, bo] = await startRoom(hubs, ['Ana', 'Bo']);
    await playUntil([ana, bo], (view) => view?.round >= 2);
    await hubs[0].stop('SIGKILL');
    const back = await resume(hubs[1], bo.room.code, 'Ana');
    expect(back.room.view.you).toBe(ana.room.view.you);
    await playUntil([back, bo], (view) => view.phase === 'over');
    expect(back.room.view.outs).toEqual(bo.room.view.outs);
  }
);
