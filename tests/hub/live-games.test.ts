import { expect, test } from 'vitest';
import { POSTGRES, TOKEN } from '../support/hub';
import { eventually, folder, postgresDatabase, started } from '../support/hub-fixtures';
import { botRecord } from '../support/records';

const EVENT = 'e'.repeat(24);
const game = { liveId: 'game1', replay: botRecord('still', 1).replay, isRunning: true };

const newViewer = (hub, event = EVENT) =>
  hub.call('POST', `api/events/${event}/viewers`, undefined, TOKEN);

async function tuned(hub, token, event = EVENT) {
  const socket = await hub.connect();
  socket.heard = [];
  socket.on('live', (message) => socket.heard.push(message));
  socket.answer = await socket.ask('tune', { token, event });
  return socket;
}

async function newTablet(hub) {
  const { code } = await hub.call('POST', 'api/pairings', undefined, TOKEN);
  return tuned(hub, (await hub.call('POST', 'api/devices', { code })).token);
}

test('a live game reaches the event’s viewers, and nobody else', async () => {
  const hub = await started({ data: folder() });
  const { id, token } = await newViewer(hub);
  const [tablet, viewer] = [await newTablet(hub), await tuned(hub, token)];
  const visitor = await tuned(hub, 'not-a-token');
  const stray = await tuned(hub, token, 'another-event');
  const elsewhere = await tuned(hub, TOKEN, 'another-event');
  expect([visitor.answer.code, stray.answer.code]).toEqual(['hub.unknownToken', 'hub.watchOnly']);
  expect((await visitor.ask('play', game)).code).toBe('hub.pairedOnly');
  expect((await viewer.ask('play', game)).code).toBe('hub.watchOnly');
  for (const replay of ['nonsense', 'A'.repeat(7001)])
    expect((await tablet.ask('play', { ...game, replay })).data).toEqual({ field: 'replay' });

  await tablet.ask('play', { ...game, extra: 'dropped' });
  await eventually(() => expect(viewer.heard).toEqual([game]));

  const revoked = new Promise((resolve) => viewer.on('revoked', resolve));
  await hub.call('DELETE', `api/devices/${id}`, undefined, TOKEN);
  await revoked;
  const answers = await Promise.all(Array.from({ length: 130 }, () => tablet.ask('play', game)));
  expect(answers.map(({ code }) => code)).toContain('hub.tooManyMessages');
  // Each answer comes after all that was sent to that socket before.
  const others = [viewer, visitor, stray, elsewhere];
  for (const socket of others) await socket.ask('follow');
  expect(others.map(({ heard }) => heard.length)).toEqual([1, 0, 0, 0]);
}, 30_000);

test('a viewer’s token reads its own event and changes nothing', async () => {
  const hub = await started({ data: folder() });
  const { token } = await newViewer(hub);
  const exchange = (eventId, entries = []) => {
    const bundle = { eventId, from: 'tv', madeAt: 1, heads: {}, picturesTag: [0, ''], entries };
    return hub.call('POST', `api/events/${eventId}/log`, { bundle, secret: '' }, token);
  };
  expect((await exchange(EVENT)).status).toBe(200);
  const refused = [
    await exchange('another-event'),
    await exchange(EVENT, [{ writer: 'tv', number: 1, stamp: 1, kind: 'invite', data: {} }]),
    await hub.call('POST', 'api/runs', { id: 'run1', replay: game.replay }, token),
    await hub.call('POST', `api/events/${EVENT}/viewers`, undefined, token),
    await hub.call('GET', 'api/runs', undefined, token)
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
});

test.runIf(POSTGRES)(
  'a live game crosses two hubs on one PostgreSQL database',
  async () => {
    const { url: databaseUrl } = await postgresDatabase();
    const first = await started({ data: folder(), databaseUrl });
    const second = await started({ data: folder(), databaseUrl });
    const viewer = await tuned(second, (await newViewer(first)).token);
    await (await newTablet(first)).ask('play', game);
    await eventually(() => expect(viewer.heard).toEqual([game]));
  },
  30_000
);
