import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { newSetup } from '$lib/thrifty/rules/setup';
import { rehearse } from '$tests/support/rehearse';
import { CLASSIC } from '$tests/support/rounds';
import { createBot } from '../players/bots';
import { ACTIONS } from '../rules/actions';
import { AGENTS } from '../rules/constants';
import { isAtCatcher } from '../rules/field';
import { playGame, startGame } from '../rules/game';
import { verifyReplay } from '../rules/replay/verify';
import { CARD_TICKS, OUTRO_TICKS } from './pacing';
import { GameRunner } from './game-runner';

afterEach(() => vi.unstubAllGlobals());

const person = (seed = 1, options = {}) =>
  rehearse({ by: 'person', setup: newSetup(seed, options), controlsHint: '' });
/** Round 1 opens quickly, so the tests that count ticks start from round 2. */
const personInRound2 = () => person(1, { skippedRounds: 1 });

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

test.each(AGENTS)('%s can be picked for round 1, which opens quickly', async (agent) => {
  const play = await person(4, { mode: 'arcade' });
  play.send('act', { kind: ACTIONS.choose, target: AGENTS.indexOf(agent) });
  for (let frame = 0; frame < 5; frame++) play.frame();
  expect(play.status()).toMatchObject({ phase: 'play', agent });
});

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
    const play = await personInRound2();
    for (let frame = 1; frame <= 240; frame++) {
      play.frame([16, 17, 17][frame % 3]);
      expect(play.moves()).toHaveLength(frame);
    }
  });

  test('makes up for a hiccup only a little, and pauses after a stall', async () => {
    const play = await personInRound2();
    play.frame(500);
    expect(play.moves()).toHaveLength(6);
    expect(play.frame(5000)).toBe(false);
    expect(play.moves()).toHaveLength(6);
    expect(play.status().paused).toBe(true);
  });

  test('stops while paused, and counts down before it goes on', async () => {
    const play = await personInRound2();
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
    const play = await personInRound2();
    play.frames(220);
    expect(play.reports.map(({ status }) => status.clock)).toEqual([28, 27, 26, 25]);
  });
});

describe('steering', () => {
  test('quick swipes add up, and one the other way turns at once', async () => {
    const play = await personInRound2();
    for (const by of [0.1, 0.1]) play.send('drag', { by, isNewGrip: true });
    play.frames(15);
    play.send('drag', { by: -0.02, isNewGrip: true });
    play.frames(3);
    expect(play.moves()).toEqual([...Array(15).fill(1), -1, -1, 0]);
  });

  test('a tap shorter than a tick still counts', async () => {
    const play = await personInRound2();
    play.send('hold', { move: -1 });
    play.send('hold', { move: 0 });
    play.frames(3);
    expect(play.moves()).toEqual([-1, 0, 0]);
  });

  test('a drag is no faster than a key, stops where it was sent, and turns at once at an edge', async () => {
    const play = await personInRound2();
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

describe('the quick start', () => {
  function secondsToFirstDrop(play, hertz = 60) {
    const began = play.seconds();
    const { round } = play.runner().game;
    while (!isAtCatcher(round, round.drops[0])) play.frame(1000 / hertz);
    return play.seconds() - began;
  }

  test.each([30, 60, 144])('brings the first drop within 3 s at %i Hz', async (hertz) => {
    for (const assist of [false, true]) {
      const setup = newSetup(hertz, { assist });
      const { inputs } = playGame(setup, createBot('novice', 1));
      for (const source of [
        { by: 'person', controlsHint: '' },
        { by: 'bot', bot: 'expert' },
        { by: 'replay', inputs }
      ]) {
        const seconds = secondsToFirstDrop(await rehearse({ ...source, setup }), hertz);
        expect(seconds).toBeGreaterThan(2);
        expect(seconds).toBeLessThan(2.7);
      }
    }
  });

  test('slows down evenly, and has settled before a drop can be caught', async () => {
    const play = await person();
    const speeds = Array.from({ length: 130 }, () => (play.frame(), play.runner().speed));
    expect(speeds).toEqual([...speeds].sort((a, b) => b - a));
    expect(speeds.at(-30)).toBe(1);
    expect(play.status().slots).toEqual(Array(5).fill(null));
  });

  test('moves a person’s catcher one stride a frame, as ever', async () => {
    const play = await person();
    play.send('hold', { move: 1 });
    play.frames(20);
    expect(play.moves().length).toBeGreaterThan(100);
    expect(play.moves().filter(Boolean)).toHaveLength(20);
  });

  test('goes on from where a resumed game had got to', async () => {
    const whole = secondsToFirstDrop(await person());
    const play = await person();
    play.frames(30);
    play.send('pause');
    const from = { ...play.reports.at(-1).checkpoint, staysPaused: false };
    const resumed = await rehearse({ by: 'person', setup: newSetup(1), controlsHint: '', from });
    while (resumed.status().countdown) resumed.frame();
    expect(secondsToFirstDrop(resumed)).toBeCloseTo(whole - 0.5, 1);
  });

  test('never runs ahead of the moves that a display has received', () => {
    const runner = new GameRunner(startGame(newSetup(1)), () => 1);
    const { moves } = runner.game.inputs[0];
    for (let tick = 0; tick < 5; tick++) runner.tick(() => moves.length >= 11);
    expect(moves).toEqual(Array(11).fill(1));
  });

  test('leaves a Showdown at its usual speed', async () => {
    const play = await person(1, { mode: 'showdown', rival: 'spender' });
    while (play.status().phase !== 'play') play.frame();
    play.frames(20);
    expect(play.moves()).toHaveLength(20);
  });
});
