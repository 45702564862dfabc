import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import Sqlite from 'libsql';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import { factsOf } from '$lib/thrifty/rules/facts';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { moveRecklessly, newFolder, spawnHub, startRoom } from '../support/hub';
import { botRecord } from '../support/records';
import { quantile, report } from './figures';

const flags = ['--rate-limit', '100000'];
let data;
test.beforeEach(() => (data = newFolder()));
test.afterEach(() => rmSync(data, { recursive: true }));

const runsOf = (count, bot = 'novice', from = 0) =>
  Array.from({ length: count }, (_, at) => ({
    id: `run${from + at}`,
    name: `Bot ${from + at}`,
    eventId: 'bench-event',
    replay: botRecord(bot, from + at).replay
  }));
const peakMemory = ({ pid }) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
const inParallel = (count, work) => Promise.all(Array.from({ length: count }, work));

/** A million runs by 250,000 names over 30 days, written straight to the file with the world's boards. */
function fill(path) {
  const file = new Sqlite(path);
  const run = JSON.stringify({
    ...botRecord('novice', 0).run,
    name: '@name',
    score: '@score'
  }).replace('"@score"', '@score');
  file.exec(`pragma synchronous = off; pragma cache_size = -400000; begin;
    with recursive n(i) as (select 1 union all select i + 1 from n where i < 1000000)
    insert into runs (id, ref, event_id, player, trusted, seq, run, replay) select printf('old%07d', i), printf('%032d', i), 'none', printf('name:old %06d', i / 4), 0, -i,
      replace(replace('${run}', '@name', 'Old ' || (i / 4)), '@score', i * 7919 % 30000), '${botRecord('novice', 0).replay}' from n;
    create temp view lines as select player, -(-seq * 7919 % 30000) as rank, id, date('now', '-' || (-seq % 30) || ' days') as day from runs where seq < 0;
    insert into bests select '||v1-classic|all', player, min(rank), 0, id from lines group by player;
    insert into bests select '||v1-classic|d' || day, player, min(rank), 0, id from lines group by 1, player;
    insert into bests select '||v1-classic|w' || date(day, 'weekday 0', '-6 days'), player, min(rank), 0, id from lines group by 1, player;
    commit; pragma wal_checkpoint(truncate)`);
  file.close();
}

test('runs and boards, with a million runs stored', async () => {
  test.setTimeout(600_000);
  await (await spawnHub({ data })).stop('SIGTERM');
  fill(join(data, 'hub.sqlite'));
  const [waiting, leaders] = [runsOf(3000), runsOf(10, 'expert', 5000)];
  const hub = await spawnHub({ data, flags });

  const began = performance.now();
  await inParallel(16, async () => {
    while (waiting.length > 0)
      expect((await hub.call('POST', 'api/runs', waiting.pop())).status).toBe(201);
  });
  report(
    'Verified runs a second, 3,000 from 16 clients (target 200)',
    3_000_000 / (performance.now() - began),
    '/s'
  );

  const times = [];
  for (let at = 0; at < 300; at++) {
    const asked = performance.now();
    const { rows } = await hub.call('GET', `api/board?period=${['day', 'week', 'all'][at % 3]}`);
    times.push(performance.now() - asked);
    expect(rows).toHaveLength(100);
  }
  report('A top 100, p95 of 300', quantile(times, 0.95), 'ms', 20);

  const displays = await inParallel(200, () => hub.connect());
  await Promise.all(
    displays.map((socket) => socket.ask('watch', { period: 'day', event: 'shown', changes: true }))
  );
  const delays = [];
  for (const run of leaders) {
    const shown = displays.map(
      (socket) =>
        new Promise((resolve) =>
          socket.on(
            'changes',
            ({ changes }) => changes.some(({ name }) => name === run.name) && resolve()
          )
        )
    );
    const posted = performance.now();
    await Promise.all([hub.call('POST', 'api/runs', { ...run, eventId: 'shown' }), ...shown]);
    delays.push(performance.now() - posted);
  }
  report('A new score on the last of 200 displays, slowest of 10', Math.max(...delays), 'ms', 500);
  report('  peak memory', peakMemory(hub), 'MB', 200);
  await hub.stop();
});

test('200 phones on a busy board, for 10 s at each pace', async () => {
  const scoreOf = ({ replay }) => factsOf(verifyReplay(replay)).score;
  // Each run beats all before it, so each one changes a full board.
  const waiting = runsOf(140).sort((a, b) => scoreOf(a) - scoreOf(b));
  const hub = await spawnHub({ data, flags });
  for (const run of waiting.splice(0, 100)) await hub.call('POST', 'api/runs', run);
  const phones = await inParallel(200, () => hub.connect());
  const query = { event: 'bench-event', changes: true };
  await Promise.all(phones.map((socket) => socket.ask('watch', query)));
  await pause(1000);
  const bytesRead = () =>
    phones.reduce((sum, { io }) => sum + io.engine.transport.ws._socket.bytesRead, 0);

  for (const perSecond of [1, 3]) {
    const [began, before] = [performance.now(), bytesRead()];
    for (const run of waiting.splice(0, perSecond * 10)) {
      const [{ status }] = await Promise.all([
        hub.call('POST', 'api/runs', run),
        pause(1000 / perSecond)
      ]);
      expect(status).toBe(201);
    }
    const megabits = ((bytesRead() - before) * 8) / 1000 / (performance.now() - began);
    report(`Sent to 200 phones, top 100 changing ${perSecond} a second`, megabits, 'Mbit/s', 1);
  }
  await hub.stop();
});

test('200 rooms of four, each making a move a second for 20 s', async () => {
  const hub = await spawnHub({ data, flags });
  const rooms = [];
  while (rooms.length < 200)
    rooms.push(await startRoom([hub], ['Ana', 'Bo', 'Cy', 'Di'], CURRENT_RULES.version));
  const times = [];
  await Promise.all(
    rooms.map(async (sockets, at) => {
      await pause(at * 5);
      for (let second = 0; second < 20 && sockets[0].room.view.phase !== 'over'; second++) {
        const seen = Promise.all(
          sockets.map((socket) => new Promise((resolve) => socket.once('room', resolve)))
        );
        const moved = performance.now();
        sockets.some(moveRecklessly);
        await seen;
        times.push(performance.now() - moved);
        await pause(1000 - (performance.now() - moved));
      }
    })
  );
  report(`A move seen by all four seats, p95 of ${times.length}`, quantile(times, 0.95), 'ms', 50);
  report('  peak memory', peakMemory(hub), 'MB', 200);
  await hub.stop();
});

test('20 kills under load', async () => {
  test.setTimeout(300_000);
  const waiting = runsOf(6000, 'still');
  const acknowledged = [];
  for (let kill = 0; kill < 20; kill++) {
    const hub = await spawnHub({ data, flags });
    const posting = inParallel(16, async () => {
      for (let run; (run = waiting.pop());) {
        const answer = await hub.call('POST', 'api/runs', run).catch(() => null);
        if (!answer) return;
        if (answer.status === 201) acknowledged.push(run.id);
      }
    });
    await pause(300 + ((kill * 137) % 400));
    await hub.stop('SIGKILL');
    await posting;
  }
  const stored = new Set(
    new Sqlite(join(data, 'hub.sqlite'))
      .prepare('select id from runs')
      .all()
      .map(({ id }) => id)
  );
  expect(waiting.length).toBeGreaterThan(0);
  report(
    `Lost of ${acknowledged.length} acknowledged runs`,
    acknowledged.filter((id) => !stored.has(id)).length,
    'runs',
    0
  );
});
