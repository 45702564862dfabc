// What a hub reads, sent to one that the test starts on loopback.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { createHub } from '$hub/hub';
import { Bundle } from '$lib/thrifty/record/bundle';
import { HubBoard } from '$lib/thrifty/boards/hub-board';
import * as v from 'valibot';
import { clientOf, newFolder, secretOf, TOKEN } from '../support/hub';
import {
  COSTLY_JSON,
  costlyFields,
  mutatedData,
  mutatedEntries,
  mutatedJson,
  mutatedText,
  wrapped
} from './mutations';
import { BACKUP, EVENT, NEW_BACKUP } from './samples';

export class Refused extends Error {}

export async function startHub() {
  const data = newFolder();
  const faults = [];
  const hub = await createHub({
    site: 'build',
    data,
    token: TOKEN,
    rateLimit: 1e9,
    log: (event, about) => /fault|error/.test(event) && faults.push(about)
  });
  await once(hub.server.listen(0, '127.0.0.1'), 'listening');
  const client = clientOf(`http://127.0.0.1:${hub.server.address().port}/`);
  await client.call('POST', 'api/runs', RUN, TOKEN);
  return {
    ...client,
    judge({ status = 200, error }) {
      expect(faults.splice(0)).toEqual([]);
      expect(status).toBeLessThan(500);
      if (status >= 400) throw new Refused(error);
    },
    async stop() {
      client.hangUp();
      await hub.close();
      rmSync(data, { recursive: true });
    }
  };
}

const RUNS = BACKUP.runs
  .filter(({ erased }) => !erased)
  .map((run) => ({ ...run, eventId: EVENT.id }));
const [RUN] = RUNS;
const BOARD = { period: 'day', mode: 'classic', assist: '0', event: EVENT.id, venue: 'booth' };
const request = (method, path, token) => (body) => ({ method, path, token, body });
const BODIES = [
  [request('POST', 'runs'), RUNS],
  [request('POST', 'runs', TOKEN), RUNS],
  [request('PATCH', `runs/${RUN.id}`, TOKEN), [{ name: 'Ann', hidden: false, staff: false }]],
  [request('POST', 'devices'), [{ code: 'ABCD-EFGH', name: 'Tablet' }]]
];
const PATHS = [
  `board?${new URLSearchParams(BOARD)}`,
  `events/${EVENT.id}`,
  'runs?name=Ann',
  `replays/${'a'.repeat(32)}`
];

export const LOG_REQUEST = { bundle: NEW_BACKUP.bundle, secret: 'a-secret' };

const SITTING = { secret: secretOf('Ana'), name: 'Ana' };
const MOVES = [
  { type: 'draw' },
  { type: 'use', item: 'trojan', target: 1 },
  { type: 'buy', item: 'vpn' },
  { type: 'trade', give: { pcb: 1, blueprint: 1, battery: 1 }, get: 'pcb' }
];
const MESSAGES = [
  ['watch', BOARD],
  ['unwatch', BOARD],
  ['sit', { ...SITTING, code: 'ABCDE' }],
  ['sit', SITTING],
  ['act', { type: 'remove', id: 'a1' }],
  ['act', { type: 'overclock', overclock: false }],
  ['act', { type: 'addBot', bot: 'bold' }],
  ...MOVES.map((move) => ['act', { type: 'move', move, cue: '<cue>' }])
];
/** The hub hangs up on a longer message. */
const SOCKET_BYTES = 8192;

/** A new seat every few messages, in a lobby and a match by turns, keeps clear of the rate limits. */
async function seatAt(hub) {
  hub.sent = (hub.sent ?? -1) + 1;
  if (hub.sent % 40 > 0 && hub.socket.connected) return hub.socket;
  const code = hub.socket?.room?.code;
  if (code && hub.socket.connected) await hub.socket.ask('act', { type: 'leave' });
  hub.hangUp();
  const socket = (hub.socket = await hub.connect());
  await socket.ask('sit', SITTING);
  await socket.ask('act', { type: 'addBot', bot: 'steady' });
  if (hub.sent % 80 > 0) await socket.ask('act', { type: 'ready', isReady: true });
  return socket;
}

export const HUB_REQUESTS = [
  {
    name: 'hub requests',
    cases: 300,
    inputs: fc.oneof(
      ...BODIES.map(([to, samples]) => mutatedJson(samples).map(to)),
      mutatedText(PATHS).map((path) => request('GET', path, TOKEN)())
    ),
    largest: 130_000,
    extremes: wrapped(COSTLY_JSON, BODIES[0][0]),
    start: startHub,
    refusal: Refused,
    async read({ method, path, body, token }, hub) {
      const answer = await hub.call(method, `api/${path}`, body, token);
      hub.judge(answer);
      if (method !== 'GET') v.parse(HubBoard, await hub.call('GET', `api/${PATHS[0]}`));
    }
  },
  {
    name: 'bundles sent to a hub',
    cases: 250,
    inputs: fc.oneof(
      mutatedJson([LOG_REQUEST]),
      mutatedEntries(NEW_BACKUP.bundle).map((bundle) => JSON.stringify({ ...LOG_REQUEST, bundle }))
    ),
    largest: 4_000_000,
    extremes: costlyFields(LOG_REQUEST, ['entries', 'heads', 'blockedWords']),
    start: startHub,
    refusal: Refused,
    async read(body, hub) {
      // Each goes to a new event, because a hub passes over entries that it already has.
      const id = String((hub.sent = (hub.sent ?? 0) + 1)).padStart(24, 'f');
      const send = (text) =>
        hub.call('POST', `api/events/${id}/log`, text.replaceAll(EVENT.id, id), TOKEN);
      hub.judge(await send(body));
      const asking = { ...NEW_BACKUP.bundle, heads: {}, entries: [] };
      v.parse(Bundle, await send(JSON.stringify({ ...LOG_REQUEST, bundle: asking })));
      v.parse(HubBoard, await hub.call('GET', `api/board?event=${id}`));
    }
  },
  {
    name: 'hub socket messages',
    cases: 400,
    inputs: fc
      .oneof(
        ...MESSAGES.map(([name, sample]) =>
          mutatedData([sample]).map((message) => JSON.stringify([name, message]))
        ),
        mutatedText(['watch', 'act']).map((name) => JSON.stringify([name, {}]))
      )
      .filter((packet) => Buffer.byteLength(packet) < SOCKET_BYTES - 20),
    largest: SOCKET_BYTES - 100,
    extremes: Object.fromEntries(
      Object.entries(wrapped(COSTLY_JSON, (json) => `["act",${json}]`)).filter(
        ([name]) => !name.includes('never close')
      )
    ),
    start: startHub,
    refusal: Refused,
    async read(packet, hub) {
      const socket = await seatAt(hub);
      // Written by hand, because the client library cannot encode the deepest of these.
      const id = socket.ids++;
      const answered = new Promise((resolve) => (socket.acks[id] = resolve));
      socket.io.engine.write(`2${id}${packet.replace('"<cue>"', socket.room?.view?.cue ?? 0)}`);
      hub.judge(await answered);
    }
  }
];
