// What the app reads from a hub, given by a fake hub on loopback that says whatever it is told to.
import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect } from 'vitest';
import { listDevices, listRuns, newPairingCode, pairDevice, roleOf } from '$lib/booth/hub/requests';
import { shownTime } from '$lib/core/calendar';
import { AppError } from '$lib/core/errors/error';
import { venue } from '$lib/event/venue.svelte';
import { loadVisitedEventTheme } from '$lib/event/visit';
import { checkedAnswer } from '$lib/net/checked-answer';
import { HubError } from '$lib/net/hub-error';
import { hub } from '$lib/net/hub.svelte';
import { ask } from '$lib/net/socket';
import { botMatch } from '$lib/riskbag/players/simulation';
import { podiumOf } from '$lib/riskbag/rules/match';
import { RoomAnswer } from '$lib/riskbag/rules/room-answer';
import { V1 } from '$lib/riskbag/rules/versions/v1';
import { viewFor } from '$lib/riskbag/rules/view';
import { logLine } from '$lib/riskbag/text/log';
import { HubBoard } from '$lib/thrifty/boards/hub-board';
import { rulesetName } from '$lib/thrifty/mode-text';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { Bundle } from '$lib/thrifty/record/bundle';
import { exchangeWithHub } from '$lib/thrifty/record/hub-exchange';
import { replayOnHub } from '$lib/thrifty/ui/board/replay-of';
import { newDevice } from '../support/memory-device';
import { COSTLY_JSON, mutatedData, mutatedJson, wrapped } from './mutations';
import { BACKUP, EVENT, NEW_BACKUP, REPLAYS } from './samples';

async function startFakeHub() {
  const fakeHub = {};
  const server = createServer((request, response) => {
    request.resume();
    response.writeHead(fakeHub.status).end(fakeHub.body);
  });
  const sockets = new Server(server);
  sockets.on('connection', (socket) => socket.on('sit', (_, reply) => reply(fakeHub.body)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  hub.stored.update({ address, visiting: EVENT.id });
  const socket = io(address, { transports: ['websocket'], forceNew: true });
  await once(socket, 'connect');
  return Object.assign(fakeHub, {
    socket,
    async stop() {
      hub.stored.update(hub.stored.defaults);
      venue.stored.update(venue.stored.defaults);
      socket.close();
      server.closeAllConnections();
      await sockets.close();
    }
  });
}

const RUN = { ...BACKUP.runs[0], eventId: EVENT.id };
const rowOf = (ref) => ({ place: 1, name: 'Ann', score: 9, endedAt: 5, venue: 'booth', ref });
const expectTime = (time) => expect(shownTime(time, 'UTC')).toMatch(/^\d{4}-/);
/** A list on screen is keyed, and fails on a repeat. */
const expectKeys = (keys) => expect(new Set(keys).size).toBe(keys.length);

/** For each call: a right answer, and what the app does with one. */
const CALLS = {
  log() {
    const device = newDevice(EVENT.id, 'Tablet');
    return exchangeWithHub({
      canRelay: false,
      inLog: (work) => work(device),
      post: async (body) => checkedAnswer(Bundle, await hub.call('log', { body }))
    });
  },
  event: loadVisitedEventTheme,
  board: async () =>
    expectKeys(checkedAnswer(HubBoard, await hub.call('board')).rows.map(({ ref }) => ref)),
  replay: async () => expect((await replayOnHub('a')) ?? '').toBeTypeOf('string'),
  role: async () =>
    expect(await roleOf(hub.address, 't')).toMatch(/^(visitor|viewer|device|organiser)$/),
  // A token goes into a header, which takes only plain characters.
  pair: async () => new Headers({ token: await pairDevice(hub.address, 'c', 'n') }),
  pairingCode: async () => expectTime((await newPairingCode()).expiresAt),
  async devices() {
    const devices = await listDevices();
    expectKeys(devices.map(({ id }) => id));
    for (const { pairedAt } of devices) expectTime(pairedAt);
  },
  async runs() {
    const runs = await listRuns('Ann');
    expectKeys(runs.map(({ ref }) => ref));
    for (const { endedAt, ruleset } of runs)
      expectTime(rulesetName(rulesetById(ruleset)) && endedAt);
  }
};
const ANSWERS = {
  log: NEW_BACKUP.bundle,
  event: { name: 'Fair', brand: EVENT.settings.brand, pictures: EVENT.pictures.byName },
  board: { ruleset: 'v1-classic', rows: ['a', 'b'].map(rowOf) },
  replay: { replay: REPLAYS[0] },
  role: { hub: 'thrifty', version: 1, role: 'organiser' },
  pair: { id: 'a1', token: 'a-token' },
  pairingCode: { code: 'ABCD-EFGH', expiresAt: 5 },
  devices: { devices: ['a', 'b'].map((id) => ({ id, name: 'Tablet', pairedAt: 5 })) },
  runs: { runs: ['a', 'b'].map((ref) => ({ ...RUN, ref })) }
};

const ROOMS = [...botMatch(V1, ['bold', 'steady', 'random'], 1)]
  .filter((_, at, all) => at % 40 === 5 || at === all.length - 1)
  .map((match) => ({
    room: {
      code: 'ABCDE',
      version: 1,
      rulesVersion: 1,
      now: 5,
      you: '0',
      members: match.seats.map(({ id, name, bot }) => ({ id, name, bot, isReady: false })),
      overclock: true,
      matchId: 'a1',
      view: viewFor({ ...match, log: match.log.slice(-8) }, 0)
    }
  }));

const CODED_REFUSAL = { error: 'No.', code: 'hub.invalidField', data: { field: 'name' } };

export const HUB_ANSWERS = [
  {
    name: 'hub answers',
    cases: 400,
    inputs: fc.oneof(
      ...Object.entries(ANSWERS).map(([call, sample]) =>
        mutatedJson([sample]).map((body) => ({ call, status: 200, body }))
      ),
      mutatedJson([{ error: 'The hub has no such run.' }, CODED_REFUSAL]).map((body) => ({
        call: 'runs',
        status: 404,
        body
      }))
    ),
    largest: 64_000_000,
    extremes: wrapped(COSTLY_JSON, (json) => ({
      call: 'log',
      status: 200,
      body: `{"entries":${json}}`
    })),
    start: startFakeHub,
    refusal: [HubError, AppError],
    quotes: true,
    read: ({ call, ...answer }, fakeHub) => (Object.assign(fakeHub, answer), CALLS[call]())
  },
  {
    name: 'hub socket answers',
    cases: 400,
    inputs: mutatedData([...ROOMS, { status: 409, error: 'That room is full.' }]),
    largest: 1_000_000,
    extremes: { 'a long refusal': (size) => ({ status: 409, error: 'No. '.repeat(size / 4) }) },
    start: startFakeHub,
    refusal: HubError,
    quotes: true,
    async read(body, fakeHub) {
      fakeHub.body = body;
      const { members, view } = checkedAnswer(RoomAnswer, await ask(fakeHub.socket, 'sit')).room;
      expectKeys(members.map(({ id }) => id));
      if (!view) return;
      expectKeys(view.log.map(({ id }) => id));
      for (const entry of view.log) expect(logLine(entry, view.seats)).not.toContain('undefined');
      for (const seat of [...podiumOf(view).flat(), ...view.waiting])
        expect(view.seats[seat]).toBeDefined();
    }
  }
];
