import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { newSetup } from '$lib/thrifty/rules/setup';
import { CLASSIC } from '$tests/support/rounds';
import { createBot } from '../players/bots';
import { playGame } from '../rules/game';
import { verifyReplay } from '../rules/replay/verify';
import { CARD_TICKS, OUTRO_TICKS } from './pacing';
import { Stage } from './stage';

afterEach(() => vi.unstubAllGlobals());

/** A stage with no picture, whose frames the test supplies. */
async function rehearse(source) {
  let pending = null;
  let now = 0;
  let runner;
  vi.stubGlobal('requestAnimationFrame', (frame) => ((pending = frame), 1));
  const reports = [];
  const scene = { open() {}, react() {}, draw: (drawn) => (runner = drawn) };
  const stage = new Stage(scene, (report) => reports.push(report));
  stage.handle({ type: 'start', startId: 1, source, speed: 1 });
  await vi.waitUntil(() => pending, { interval: 1, timeout: 30_000 });

  const frame = (ms = 1000 / 60) => {
    const run = pending;
    pending = null;
    run?.((now += ms));
    return pending !== null;
  };
  frame();
  return {
    reports,
    frame,
    frames: (count) => Array.from({ length: count }, () => frame()).at(-1),
    send: (type, more = {}) => stage.handle({ type, ...more }),
    status: () => reports.at(-1).status,
    moves: () => runner.game.inputs.at(-1).moves,
    finished: () => reports.find((report) => report.finished)?.finished,
    seconds: () => now / 1000
  };
}

const person = (seed = 1) => rehearse({ by: 'person', setup: newSetup(seed), controlsHint: '' });

test.each(['classic', 'arcade', 'coop'])(
  'a game of %s goes on from any checkpoint, with every catch kept',
  async (mode) => {
    const source = { by: 'person', setup: newSetup(9, { mode }), controlsHint: '' };
    const play = await rehearse(source);
    for (let frame = 0; play.frame(); frame++) {
      if (frame % 70 === 0) play.send('hold', { move: ((frame / 70) % 3) - 1 });
      if (play.status().phase === 'pick') play.send('act', { kind: 0, target: 2 });
    }
    const unfinished = play.reports.filter(({ status }) => status.results.length < 5);
    const caught = unfinished.filter(({ cues }) => cues.some(({ drop }) => drop));
    expect(caught.length).toBeGreaterThan(10);
    for (const { checkpoint, status } of caught) {
      const resumed = await rehearse({ ...source, from: { ...checkpoint, staysPaused: true } });
      const { slots, remaining, results, tick, agent } = status;
      const pauses = status.phase === 'play' ? 1 : 0;
      expect(resumed.status()).toMatchObject({
        slots,
        remaining,
        results,
        tick,
        agent,
        pauses,
        paused: true
      });
    }
  }
);

test('a stall and a lost gamepad pause the game without counting, and switching away counts', async () => {
  const play = await person();
  play.frame(2000);
  for (const isExcused of [true, undefined]) {
    expect(play.status()).toMatchObject({ paused: true, pauses: 0 });
    play.send('resume');
    play.send('pause', { isExcused });
  }
  expect(play.status()).toMatchObject({ paused: true, pauses: 1 });
});

test('30, 60 and 144 Hz give the same game in the same time', async () => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const expected = encodeReplay(playGame(newSetup(seed), createBot('novice', seed)));
    const lengths = [];
    for (const hertz of [30, 60, 144]) {
      const play = await rehearse({ by: 'bot', bot: 'novice', setup: newSetup(seed) });
      while (play.frame(1000 / hertz));
      expect(play.finished().replay).toBe(expected);
      lengths.push(play.seconds());
    }
    expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThan(0.1);
  });
  await fc.assert(property, { numRuns: 5 });
});

test('live play, with drags, keys, pauses and skipped cards, replays to the same results', async () => {
  const command = fc.oneof(
    fc.record({ type: fc.constant('hold'), move: fc.constantFrom(-1, 0, 1) }),
    fc.record({ type: fc.constant('drag'), by: fc.double({ min: -1, max: 1, noNaN: true }) }),
    fc.record({ type: fc.constantFrom('pause', 'resume', 'skipCard') })
  );
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(command, { minLength: 5 }),
    async (seed, commands) => {
      const play = await person(seed);
      while (!play.finished()) {
        for (const next of commands) {
          play.send(next.type, next);
          play.frames(17);
        }
        play.send('resume');
        play.frames(120);
      }
      expect(verifyReplay(play.finished().replay).results).toEqual(play.finished().results);
    }
  );
  await fc.assert(property, { numRuns: 8 });
});

test('the run is handed over on the last tick of play, before the last card', async () => {
  const play = await person();
  while (!play.finished()) play.frame();
  expect(play.status()).toMatchObject({ round: 5, phase: 'outro' });
  while (play.frame());
  expect(play.reports.filter((report) => report.finished)).toHaveLength(1);
});

test('the longest possible game is within three minutes', () => {
  const extra = CLASSIC.leadTicks + CLASSIC.powerUps.timeFreeze.amount + OUTRO_TICKS + CARD_TICKS;
  expect(CLASSIC.rounds.reduce((sum, { ticks }) => sum + ticks + extra, 0)).toBeLessThanOrEqual(
    180 * 60
  );
});

describe('the loop', () => {
  test('runs exactly one tick a frame on a jittery 60 Hz screen', async () => {
    const play = await person();
    for (let frame = 1; frame <= 300; frame++) {
      play.frame([16, 17, 17][frame % 3]);
      expect(play.moves()).toHaveLength(frame);
    }
  });

  test('makes up for a hiccup only a little, and pauses after a stall', async () => {
    const play = await person();
    play.frame(500);
    expect(play.moves()).toHaveLength(6);
    expect(play.frame(5000)).toBe(false);
    expect(play.moves()).toHaveLength(6);
    expect(play.status().paused).toBe(true);
  });

  test('stops while paused, and counts down before it goes on', async () => {
    const play = await person();
    play.frames(10);
    play.send('pause');
    expect(play.frame()).toBe(false);
    play.send('resume');
    play.frame(60_000);
    play.frames(90);
    expect(play.reports.map(({ status }) => status.countdown).slice(-4)).toEqual([3, 2, 1, 0]);
    expect(play.moves()).toHaveLength(10);
    while (!play.finished()) play.frame();
    expect(play.finished().pauses).toBe(1);
  });

  test('reports only when something on the page changes', async () => {
    const play = await person();
    play.frames(300);
    expect(play.reports.map(({ status }) => status.clock)).toEqual([30, 29, 28, 27, 26]);
  });
});

describe('steering', () => {
  test('quick swipes add up, and one the other way turns at once', async () => {
    const play = await person();
    for (const by of [0.1, 0.1]) play.send('drag', { by, isNewGrip: true });
    play.frames(15);
    play.send('drag', { by: -0.02, isNewGrip: true });
    play.frames(3);
    expect(play.moves()).toEqual([...Array(15).fill(1), -1, -1, 0]);
  });

  test('a tap shorter than a tick still counts', async () => {
    const play = await person();
    play.send('hold', { move: -1 });
    play.send('hold', { move: 0 });
    play.frames(3);
    expect(play.moves()).toEqual([-1, 0, 0]);
  });

  test('a drag is no faster than a key, stops where it was sent, and turns at once at an edge', async () => {
    const play = await person();
    play.send('drag', { by: 0.1 });
    play.frames(20);
    expect(play.moves()).toEqual([...Array(11).fill(1), ...Array(9).fill(0)]);
    play.send('drag', { by: 5 });
    play.frames(60);
    play.send('drag', { by: -0.02 });
    play.frame();
    expect(play.moves().at(-1)).toBe(-1);
  });
});
