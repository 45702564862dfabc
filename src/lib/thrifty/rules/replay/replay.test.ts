import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newSetup } from '$lib/thrifty/rules/setup';
import storedModes from '$tests/stored/replays-v1-modes.json';
import stored from '$tests/stored/replays-v1.json';
import { fidgeter } from '$tests/support/rounds';
import { refusalOf } from '$tests/support/refusal';
import { playGame } from '../game';
import { gameScore } from '../score';
import { decodeReplay } from './decode';
import { BitWriter, encodeReplay, seal } from './encode';
import { MAX_REPLAY_LENGTH, unseal } from './unseal';
import { replayInLink } from './link';
import { verifyReplay } from './verify';

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const game = playGame(newSetup(5), fidgeter(5));
const good = encodeReplay(game);

const refusal = (text) => refusalOf(() => verifyReplay(text));

function tampered(change) {
  const copy = decodeReplay(good);
  change(copy);
  return encodeReplay(copy);
}

test('a replay gives the game that was played', () => {
  const property = fc.property(seeds, fc.boolean(), (seed, mirror) => {
    const live = playGame(newSetup(seed, { mirror }), fidgeter(seed));
    expect(verifyReplay(encodeReplay(live))).toEqual(live);
  });
  fc.assert(property);
});

test.each([...stored, ...storedModes])(
  'the stored replay of $about still scores $score',
  ({ replay, score, rounds }) => {
    const again = verifyReplay(replay);
    expect(again.results.map((result) => result.score)).toEqual(rounds);
    expect(gameScore(again.results)).toBe(score);
    expect(encodeReplay(again)).toBe(replay);
  }
);

test('one round can be played on its own, from its own inputs', () => {
  const setup = newSetup(5, { skippedRounds: 3, roundLimit: 1 });
  const alone = verifyReplay(encodeReplay({ setup, inputs: [game.inputs[3]] }));
  expect(alone.results).toEqual([game.results[3]]);
});

test('mirrored moves on a mirrored deal give the same results', () => {
  const player = fidgeter(5);
  expect(playGame(newSetup(5, { mirror: true }), () => -player()).results).toEqual(game.results);
});

test('the format carries actions with targets, which Classic refuses', () => {
  const actions = [
    { tick: 0, kind: 2, target: 0 },
    { tick: 90, kind: 1, target: 17 }
  ];
  const text = tampered((replay) => (replay.inputs[1].actions = actions));
  expect(decodeReplay(text).inputs[1].actions).toEqual(actions);
  expect(refusal(text)).toContain('action');
});

test('a link gives its replay', () => {
  expect(replayInLink(`https://example.org/a/watch/#${good}&name=Sam `)).toBe(good);
  expect(replayInLink(` ${good}\n`)).toBe(good);
});

describe('a refusal names its cause', () => {
  test('cut at any point', () => {
    for (let length = 2; length < good.length; length++) {
      expect(refusal(good.slice(0, length))).toContain('cut short');
    }
  });

  test('any character changed', () => {
    for (let at = 6; at < good.length; at++) {
      const text = good.slice(0, at) + (good[at] === 'A' ? 'B' : 'A') + good.slice(at + 1);
      expect(refusal(text)).toContain('edited or damaged');
    }
    expect(refusal(`${good}AAAA`)).toContain('edited or damaged');
    expect(refusal(`${good.slice(0, -1)}!`)).toContain('edited or damaged');
  });

  test('oversized', () => {
    expect(refusal(good.padEnd(MAX_REPLAY_LENGTH + 1, 'A'))).toContain('too large');
  });

  test.each(['', 'hello', '{"score":99999}'])('not a replay: %j', (text) => {
    expect(refusal(text)).toContain('not a Thrifty replay');
  });

  test('a newer format, rules version, mode or option', () => {
    const withOptions = (options) => {
      const out = new BitWriter();
      out.number(1);
      out.bits(5, 32);
      for (const value of [options.length, ...options]) out.number(value);
      return seal({ version: 1, body: Uint8Array.from(out.bytes) });
    };
    const texts = [
      seal({ ...unseal(good), version: 2 }),
      tampered((replay) => (replay.setup.rulesVersion = 99)),
      withOptions([40]),
      withOptions([...Array(30).fill(0), 1])
    ];
    for (const text of texts) expect(refusal(text)).toContain('newer version');
  });

  test.each([
    ['stop before round 3', (replay) => replay.inputs[2].moves.pop()],
    ['go on after round 2', (replay) => replay.inputs[1].moves.push(0)],
    ['has 4 of 5 rounds', (replay) => replay.inputs.pop()],
    ['rounds that do not exist', (replay) => (replay.setup.options.skippedRounds = 5)]
  ])('well sealed, but: %s', (reason, change) => {
    expect(refusal(tampered(change))).toContain(reason);
  });

  test('any bytes under a good checksum', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 200 }), (body) => {
      expect(refusal(seal({ version: 1, body }))).toMatch(/^This replay /);
    });
    fc.assert(property, { numRuns: 2000 });
  });
});
