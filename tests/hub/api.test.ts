import { connect } from 'node:net';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { createHub } from '$hub/hub';
import { toStoredRun } from '$lib/thrifty/boards/run';
import { isDocumented } from '../support/documented-refusals';
import { watchBoard } from '$lib/thrifty/ui/hub/watch-board';
import { eventWith } from '../support/events';
import {
  clientOf,
  moveRecklessly,
  newDatabase,
  newFolder,
  onPostgres,
  POSTGRES,
  secretOf,
  startRoom,
  TOKEN
} from '../support/hub';
import { leadDevice, newDevice, syncWith } from '../support/memory-device';
import { botRecord } from '../support/records';

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

describe.each(POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('the hub on %s', (kind) => {
  const data = newFolder();
  const logged = [];
  let [database, hub, api] = [];
  let now = Date.parse('2030-06-05T12:00Z');
  let seed = 0;

  const play = (fields = {}, bot = 'novice', options = {}) => {
    const record = botRecord(bot, ++seed, { endedAt: now, ...fields }, options);
    return { ...toStoredRun(record), score: record.run.score };
  };
  const post = (body, token?) => api.call('POST', 'api/runs', body, token);
  const board = async (query) => (await api.call('GET', `api/board?${query}`)).rows;
  const namesOn = async (query) => (await board(query)).map(({ name }) => name);
  async function recordOf(eventId, token) {
    const device = newDevice(eventId, 'Reader', now);
    await syncWith(api, device, token);
    return device;
  }
  async function pairDevice(name = 'Tablet') {
    const { code } = await api.call('POST', 'api/pairings', undefined, TOKEN);
    return {
      code,
      ...(await api.call('POST', 'api/devices', { code: ` ${code.toLowerCase()}`, name }))
    };
  }

  beforeAll(async () => {
    database = kind === 'PostgreSQL' ? await newDatabase() : undefined;
    hub = await createHub({
      site: 'build',
      data,
      databaseUrl: database?.url,
      token: TOKEN,
      trustProxy: 1,
      log: (...line) => logged.push(line),
      now: () => now
    });
    await once(hub.server.listen(0, '127.0.0.1'), 'listening');
    api = clientOf(`http://127.0.0.1:${hub.server.address().port}/`);
  });
  afterEach(() => {
    api.hangUp();
    expect(logged.filter(([event]) => event === 'fault')).toEqual([]);
    expect(api.refusals.splice(0).filter((refusal) => !isDocumented(refusal))).toEqual([]);
  });
  afterAll(async () => {
    await hub.close();
    await database?.drop();
    rmSync(data, { recursive: true });
  });

  test('serves the app, marked as a hub’s, and its health', async () => {
    expect(await (await fetch(`${api.url}riskbag/?room=X`)).text()).toContain(
      'name="thrifty-hub" content="here"'
    );
    expect(await api.call('GET', 'healthz')).toMatchObject({ status: 200, ok: true });
  });

  test('works a score out again, takes a run once, and refuses its replay under another id', async () => {
    const { replay, score } = play();
    const body = { id: 'first', name: "Robert'); --", replay, score: 999_999 };
    const answers = await Promise.all([post(body), post(body), post(body)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect(await post({ ...body, name: 'Other' })).toMatchObject({
      status: 200,
      name: body.name,
      score,
      venue: 'practice'
    });
    expect(await post({ ...body, id: 'second' })).toMatchObject({
      status: 409,
      error: expect.stringContaining('another id')
    });
    expect((await post({ ...body, replay: play().replay })).status).toBe(409);
    const rows = await board('period=day&mode=classic');
    expect(rows).toEqual([
      { place: 1, name: body.name, score, endedAt: now, venue: 'practice', ref: expect.any(String) }
    ]);
    expect((await api.call('GET', `api/replays/${rows[0].ref}`)).replay).toBe(replay);
  });

  test('lists each name’s best by period, mode and event, in the event’s own days', async () => {
    const event = {
      ...eventWith({ timeZone: 'Pacific/Auckland', dayStartsAt: 0 }),
      id: 'periods-event'
    };
    const at = (name, time, bot?, options?) =>
      play({ name, eventId: event.id, endedAt: Date.parse(time) }, bot, options);
    const runs = [
      at('Ana', '2030-06-05T12:00Z', 'still'),
      at('ANA', '2030-06-04T12:00Z', 'expert'),
      at('Bo', '2030-06-05T11:00Z'),
      at('Cy', '2030-05-01T12:00Z'),
      at('Dear', '2030-06-05T12:00Z', 'novice', { mode: 'eco' }),
      at('Cheap', '2030-06-05T12:00Z', 'expert', { mode: 'eco' }),
      { ...at('Daily', '2030-06-05T12:00Z'), origin: 'daily' }
    ];
    for (const run of runs) await post(run);
    expect(await namesOn(`period=day&event=${event.id}`)).toEqual(['Bo', 'Ana']);
    await syncWith(api, await leadDevice(event, 'Laptop', now), TOKEN);
    expect(await namesOn(`period=day&event=${event.id}`)).toEqual(['Ana']);
    expect(await namesOn(`period=week&event=${event.id}`)).toEqual(['ANA', 'Bo']);
    expect((await namesOn(`period=all&event=${event.id}`)).sort()).toEqual(['ANA', 'Bo', 'Cy']);
    expect(await namesOn('period=day')).toEqual(expect.arrayContaining(['Ana', 'Bo']));
    expect((await board('mode=eco')).map(({ score }) => score)).toEqual(
      [runs[4].score, runs[5].score].sort((a, b) => a - b)
    );
    expect(await api.call('GET', `api/events/${event.id}`)).toEqual({
      status: 200,
      headers: expect.anything(),
      id: event.id,
      name: event.settings.name,
      brand: event.settings.brand,
      pictures: {}
    });
  });

  test('takes booth runs only from a paired device, keeps no contact details, and forgets a revoked one', async () => {
    const { token, id, code } = await pairDevice();
    expect((await api.call('POST', 'api/devices', { code })).status).toBe(403);
    const at = (name) => play({ name, eventId: 'paired-event', venue: 'booth' });
    const guest = at('');
    await post({ ...guest, details: { contact: 'sam@example.org' } }, token);
    await post({ ...guest, name: 'Thief', deviceId: 'another' });
    await post({ ...guest, name: 'Passer-by' });
    await post({ ...guest, name: 'Next Booth' }, (await pairDevice('Other')).token);
    await post({ ...guest, name: 'Sam' }, token);
    await post(at('Claims Booth'));
    expect(await namesOn('event=paired-event&venue=booth')).toEqual(['Sam']);
    expect((await namesOn('event=paired-event')).sort()).toEqual(['Claims Booth', 'Sam']);

    const { records, entries } = await recordOf('paired-event', token);
    expect([...records.values()]).toMatchObject([
      { run: { id: guest.id, name: 'Sam', venue: 'booth' }, replay: guest.replay }
    ]);
    expect(JSON.stringify([...entries])).not.toContain('example.org');
    expect((await api.call('GET', 'api/devices', undefined, TOKEN)).devices).toContainEqual({
      id,
      name: 'Tablet',
      pairedAt: now
    });
    await api.call('DELETE', `api/devices/${id}`, undefined, TOKEN);
    expect((await post(at('Late'), token)).status).toBe(401);

    const stale = await api.call('POST', 'api/pairings', undefined, TOKEN);
    now += 11 * 60_000;
    expect((await api.call('POST', 'api/devices', { code: stale.code })).status).toBe(403);
  });

  test('lets the organiser, and nobody else, hide, rename and erase', async () => {
    const { token } = await pairDevice();
    const [best, lesser] = ['expert', 'still'].map((bot) =>
      play({ name: 'Pat', eventId: 'moderated' }, bot)
    );
    for (const run of [best, lesser]) await post(run, token);
    const lines = async () =>
      (await board('event=moderated')).map(({ name, score }) => [name, score]);
    const guarded = [
      ['PATCH', `api/runs/${best.id}`],
      ['DELETE', `api/runs/${best.id}`],
      ['GET', 'api/runs'],
      ['POST', 'api/pairings'],
      ['GET', 'api/devices'],
      ['DELETE', 'api/devices/x']
    ];
    for (const [method, path] of guarded) {
      const answers = await Promise.all(
        [undefined, 'wrong', token].map((one) =>
          api.call(method, path, method === 'PATCH' ? { hidden: true } : undefined, one)
        )
      );
      expect(answers.map(({ status }) => status)).toEqual([401, 401, 403]);
    }
    expect((await api.call('POST', 'api/events/moderated/log', {})).status).toBe(401);
    await post(
      { ...best, name: 'Renamed', hidden: true, revisions: { name: 9, hidden: 9, staff: 0 } },
      token
    );
    expect(await lines()).toEqual([['Pat', best.score]]);

    await api.call('PATCH', `api/runs/${best.id}`, { hidden: true }, TOKEN);
    await post(best, token);
    expect(await lines()).toEqual([['Pat', lesser.score]]);
    await post({ ...best, name: 'Kim', revisions: { name: 2, hidden: 2, staff: 0 } }, TOKEN);
    expect(await lines()).toEqual([
      ['Kim', best.score],
      ['Pat', lesser.score]
    ]);
    const namesFound = async (query) =>
      (await api.call('GET', `api/runs?${query}`, undefined, TOKEN)).runs.map(({ name }) => name);
    expect(await namesFound('search=K%C3%8D')).toEqual(['Kim']);
    expect(await namesFound('name=ki')).toEqual([]);
    const [{ ref }] = (await api.call('GET', 'api/runs?name=kim', undefined, TOKEN)).runs;
    await api.call('DELETE', `api/runs/${ref}`, undefined, TOKEN);
    expect([
      (await post(best, token)).erased,
      (await post({ ...best, id: 'again' })).status
    ]).toEqual([true, 409]);
    expect(await lines()).toEqual([['Pat', lesser.score]]);
    const { records } = await recordOf('moderated', token);
    expect(records.get(best.id)).toMatchObject({ run: { erased: true, name: '' }, replay: '' });
  });

  test('keeps a run with a rude name, as a Guest’s', async () => {
    expect(await post(play({ name: 'fuckface' }))).toMatchObject({
      status: 201,
      name: '',
      isNameRefused: true
    });
  });

  test('keeps a name that it already lists, when the filter would now refuse it', async () => {
    const run = play({ name: 'Fick' });
    await post(run, TOKEN);
    const again = await post(run);
    expect(again.name).toBe('Fick');
    expect(again.isNameRefused).toBeFalsy();
  });

  test('says what is wrong with a bad request', async () => {
    const good = play();
    const cases = [
      ['{"id":', 400, 'not valid JSON'],
      ['null', 400, 'not the object'],
      ['['.repeat(50_000), 400, 'nested more than 32 deep'],
      [{ ...good, id: 'a b' }, 400, '"id"'],
      [{ ...good, name: 'x'.repeat(16) }, 400, '"name"'],
      [{ ...good, endedAt: -1 }, 400, '"endedAt"'],
      [{ ...good, eventId: 'a\0b' }, 400, '"eventId"'],
      [{ ...good, replay: good.replay.slice(0, 30) }, 422, 'cut short'],
      [{ ...good, replay: good.replay.replace(/(.{20})./, '$1_') }, 422, 'edited'],
      [{ ...good, replay: 'x'.repeat(200_000) }, 413, 'too large']
    ];
    for (const [body, status, cause] of cases)
      expect(await post(body)).toMatchObject({ status, error: expect.stringContaining(cause) });
    expect(await post({ ...good, name: 7 })).toMatchObject({
      error: '"name" is missing or not valid.',
      code: 'hub.invalidField',
      data: { field: 'name' }
    });
    for (const query of ['period=year', 'mode=chess', 'event=%00', 'venue=booth'])
      expect((await api.call('GET', `api/board?${query}`)).status).toBe(400);
    expect((await api.call('GET', 'api/nothing')).status).toBe(404);
  });

  test('still answers on a connection whose last body was too large', async () => {
    const socket = connect(new URL(api.url).port, '127.0.0.1');
    let answers = '';
    socket.on('data', (data) => (answers += data));
    const request = (body) =>
      `POST /api/runs HTTP/1.1\r\nHost: hub\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    socket.write(request('x'.repeat(300_000)) + request('null'));
    await eventually(() => expect(answers.match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['413', '400']));
    socket.destroy();
  });

  test('limits guesses by the address that the proxy saw, not the one that a client claims', async () => {
    const guess = (forwarded) =>
      api.call('POST', 'api/devices', { code: 'BBBB-BBBB' }, undefined, {
        'x-forwarded-for': forwarded
      });
    const together = Array.from({ length: 30 }, (_, at) => guess(`10.0.0.${at}, 192.0.2.1`));
    expect((await Promise.all(together)).filter(({ status }) => status === 403)).toHaveLength(20);
    const refused = await guess('10.0.0.99, 192.0.2.1');
    expect([
      refused.status,
      Number(refused.headers.get('retry-after')) > 0,
      (await guess('192.0.2.2')).status
    ]).toEqual([429, true, 403]);
  });

  test.each([
    ['192.0.2.7:', '192.0.2.7', '192.0.2.8:1'],
    ['[2001:db8::7]:', '2001:db8::7', '[2001:db8::8]:1']
  ])('gives no fresh guesses to each port of %s', async (prefix, bare, other) => {
    async function guess(from) {
      const headers = { 'x-forwarded-for': from };
      return (await api.call('POST', 'api/devices', { code: 'BBBB-BBBB' }, undefined, headers))
        .status;
    }
    for (let port = 5000; port < 5020; port++) expect(await guess(prefix + port)).toBe(403);
    expect([await guess(`${prefix}6000`), await guess(bare), await guess(other)]).toEqual([
      429, 429, 403
    ]);
  });

  test('sends a board to those who watch it', async () => {
    const socket = await api.connect();
    expect((await socket.ask('watch', { period: 'day', event: 'watched' })).board.rows).toEqual([]);
    const seen = [];
    socket.on('board', ({ board }) => seen.push(...board.rows));
    await post(play({ name: 'Live', eventId: 'watched' }));
    await eventually(() => expect(seen).toMatchObject([{ name: 'Live' }]));
  });

  test('keeps the app’s board right by sending only what changed', async () => {
    const query = { event: 'changing' };
    const postAs = (name) => post(play({ name, eventId: query.event }));
    const first = await postAs('First');
    const socket = await api.connect();
    const received = [];
    let shown;
    socket.onAny((name, message) => received.push({ name, ...message }));
    watchBoard(socket, query, (latest) => (shown = latest));
    socket.disconnect().connect();
    async function expectShown() {
      const rows = await board('event=changing');
      await eventually(() => expect(shown?.rows).toEqual(rows));
    }
    await expectShown();

    await (await api.connect()).ask('watch', query);
    await postAs('Second');
    await expectShown();
    expect(received.map(({ name }) => name)).toEqual(['changes']);
    expect(JSON.stringify(received)).not.toContain('First');
    for (const edit of [{ name: 'Renamed' }, { hidden: true }]) {
      await api.call('PATCH', `api/runs/${first.id}`, edit, TOKEN);
      await expectShown();
    }
    expect(shown.rows).toMatchObject([{ place: 1, name: 'Second' }]);
  });

  test('referees a room: codes as typed, secret offers, one move a cue, and a seat that comes back', async () => {
    const [host, guest, stranger] = await Promise.all([
      api.connect(),
      api.connect(),
      api.connect()
    ]);
    const { code } = (await host.ask('sit', { name: 'Ana', secret: secretOf('Ana') })).room;
    const sit = (socket, name, typed = code) =>
      socket.ask('sit', { code: typed, name, secret: secretOf(name) });
    expect([(await sit(guest, 'ana')).status, (await sit(guest, 'Bo', 'AAAAA')).status]).toEqual([
      409, 404
    ]);
    await sit(guest, 'Bo', ` ${[...code.toLowerCase()].join(' ')}`);
    expect((await guest.ask('act', { type: 'overclock', overclock: false })).status).toBe(403);
    await Promise.all(
      [host, guest].map((socket) => socket.ask('act', { type: 'ready', isReady: true }))
    );
    await eventually(() =>
      expect([host, guest].map(({ room }) => room.view?.round)).toEqual([1, 1])
    );
    expect((await sit(stranger, 'Cy')).error).toContain('already started');
    expect((await stranger.ask('sit', { code, secret: secretOf('Cy') })).status).toBe(403);

    const [first, second] = host.room.view.you === 0 ? [host, guest] : [guest, host];
    const move = (socket, type) =>
      socket.ask('act', { type: 'move', move: { type }, cue: socket.room.view.cue });
    expect((await move(second, 'draw')).error).toBe('It is not your turn.');
    const taps = await Promise.all([move(first, 'draw'), move(first, 'draw')]);
    expect(taps.filter(({ error }) => error)).toHaveLength(1);
    await move(first, 'pass');
    await eventually(() => expect(second.room.view.waiting).toEqual([1]));
    await move(second, 'pass');
    expect(JSON.stringify(second.room).match(/offers|seatHash|secret|seed/g)).toEqual(['offers']);

    await eventually(() => expect(first.room.view.phase).toBe('market'));
    const { view } = host.room;
    host.close();
    const back = await api.connect();
    expect((await back.ask('sit', { code, secret: secretOf('Ana') })).room.view).toEqual(view);
    await Promise.all([back, guest].map((socket) => move(socket, 'leaveMarket')));
    await eventually(() =>
      expect([back, guest].map(({ room }) => room.view.round)).toEqual([2, 2])
    );
  });

  test('keeps the clocks, plays the bots, and closes an idle room', async () => {
    const socket = await api.connect();
    await socket.ask('sit', { name: 'Away', secret: secretOf('Away') });
    await socket.ask('act', { type: 'addBot', bot: 'bold' });
    await socket.ask('act', { type: 'ready', isReady: true });
    const { you } = socket.room.view;
    await eventually(() => {
      now += 4000;
      expect(socket.room.view.log.map(({ type, seat }) => `${type} ${seat === you}`)).toEqual(
        expect.arrayContaining(['timedOut true', 'drew false'])
      );
    });
    const closed = once(socket, 'closed');
    now += 31 * 60_000;
    await closed;
  });

  test('answers bad and too-frequent messages, and its rooms play on', async () => {
    const players = await startRoom([api], ['Di', 'Ed']);
    const noisy = await api.connect();
    const bad = [
      ['sit', null],
      ['sit', { secret: 1 }],
      ['act', { type: 'move', move: { type: 'use', item: '__proto__' }, cue: 0 }],
      ['watch', { period: 7 }],
      ['act', { type: 'leave' }],
      ['constructor', {}],
      ['error', 'x']
    ];
    expect(
      (await Promise.all(bad.map(([name, message]) => noisy.ask(name, message)))).map(
        ({ status }) => status
      )
    ).toEqual([400, 400, 400, 400, 403, 404, 404]);
    noisy.emit('sit');
    const flood = await Promise.all(Array.from({ length: 400 }, () => noisy.ask('act', {})));
    expect(flood.at(-1)).toMatchObject({ status: 429, error: expect.stringContaining('Too many') });
    const dropped = once(noisy, 'disconnect');
    noisy.emit('sit', { name: 'x'.repeat(20_000) });
    await dropped;
    await eventually(() => expect(players[0].room.view).not.toBeNull());
    expect((await Promise.all(players.map(moveRecklessly))).filter(Boolean)).toMatchObject([
      { room: { view: { round: 1 } } }
    ]);
  });

  test.runIf(kind === 'PostgreSQL')('gives 503 in an outage, and carries on after it', async () => {
    const run = play();
    await onPostgres(`alter database ${database.name} allow_connections false`);
    await onPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${database.name}'`
    );
    const answers = [
      await post(run),
      await api.call('GET', 'healthz'),
      await api.call('GET', 'api/board')
    ];
    await onPostgres(`alter database ${database.name} allow_connections true`);
    expect(answers.map(({ status, headers }) => [status, headers.get('retry-after')])).toEqual(
      Array(3).fill([503, '2'])
    );
    expect((await post(run)).status).toBe(201);
  });
});
