import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '$hub/db/store';
import { createHub } from '$hub/hub';
import { clientOf, newFolder, secretOf, TOKEN } from '../support/hub';

test('rooms that a newer hub stored are refused and kept, and the other rooms play on', async () => {
  const data = newFolder();
  let now = Date.now();
  // There are more of them than the hub wakes at once, and all are due.
  const newerRooms = Array.from({ length: 120 }, (_, at) => ({
    code: `N${1000 + at}`,
    version: 1,
    room: JSON.stringify(at === 0 ? { format: 2 } : { format: 1, rulesVersion: 999 }),
    wake_at: 1,
    touched_at: now
  }));
  const store = await openStore({ data }, () => undefined);
  await store.use((db) => db.insertInto('rooms').values(newerRooms).execute());
  await store.close();

  const hub = await createHub({
    site: 'build',
    data,
    token: TOKEN,
    log: () => undefined,
    now: () => now
  });
  await once(hub.server.listen(0, '127.0.0.1'), 'listening');
  const api = clientOf(`http://127.0.0.1:${hub.server.address().port}/`);
  onTestFinished(async () => {
    api.hangUp();
    await hub.close();
    rmSync(data, { recursive: true });
  });

  const socket = await api.connect();
  const sit = (code?) => socket.ask('sit', { code, name: 'Ana', secret: secretOf('Ana') });
  await sit();
  await socket.ask('act', { type: 'addBot', bot: 'bold' });
  expect(await socket.ask('act', { type: 'move', move: { type: 'draw' }, cue: 0 })).toEqual({
    status: 409,
    code: 'room.notStarted',
    error: 'The match has not started.'
  });
  await socket.ask('act', { type: 'ready', isReady: true });
  await vi.waitFor(
    () => {
      now += 2000;
      expect(socket.room.view.log.map(({ type }) => type)).toContain('drew');
    },
    { timeout: 20_000, interval: 50 }
  );

  for (const { code } of newerRooms.slice(0, 2))
    expect(await sit(code)).toEqual({
      status: 503,
      code: 'room.hubTooOld',
      error: expect.stringContaining('update the hub')
    });
});
