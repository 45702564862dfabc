import { fail } from '$lib/core/errors/error';
import { MODES, RIVALS } from '$lib/thrifty/rules/constants';
import type { Action, Replay, RoundInputs } from '$lib/thrifty/rules/game';
import type { Move } from '$lib/thrifty/rules/round';
import {
  MAX_SPONSOR_POINTS,
  MAX_SPONSOR_RATE,
  SPONSOR_REWARDS,
  type Options
} from '$lib/thrifty/rules/setup';
import { BitReader } from './bit-reader';
import { moveAfter, optionsToNumbers, REPLAY_FORMAT } from './encode';
import { unseal } from './unseal';

const MAX_ROUNDS = 255;
const MAX_TICKS = 8191;
const MAX_OPTIONS = 63;
const MAX_VALUE = 0xffff;

function optionsFromNumbers(numbers: number[]): Options {
  const [mode = 0, skippedRounds = 0, roundLimit = 0, mirror = 0, assist = 0, ...rest] = numbers;
  const [rate = 0, reward = 0, points = 0, rival = 0, ...unknown] = rest;
  const isListed = mode < MODES.length && reward < SPONSOR_REWARDS.length && rival <= RIVALS.length;
  if (unknown.some(Boolean) || !isListed) fail('replay.newerOption');
  const options = {
    mode: MODES[mode],
    skippedRounds,
    roundLimit,
    mirror: mirror === 1,
    assist: assist === 1,
    sponsor: rate ? { rate, reward: SPONSOR_REWARDS[reward], points: reward ? 0 : points } : null,
    ...(rival && { rival: RIVALS[rival - 1] })
  };
  const isBounded = rate <= MAX_SPONSOR_RATE && points <= MAX_SPONSOR_POINTS;
  if (isBounded && optionsToNumbers(options).join() === numbers.join()) return options;
  fail('replay.invalidOptions');
}

function readRound(input: BitReader): RoundInputs {
  const ticks = input.number(MAX_TICKS);
  const moves: Move[] = [];
  while (moves.length < ticks) {
    const move =
      moves.length === 0
        ? ((input.number(2) - 1) as Move)
        : moveAfter(moves[moves.length - 1], input.bits(1));
    const repeats = input.number(ticks - moves.length - 1);
    for (let count = 0; count <= repeats; count++) moves.push(move);
  }
  let tick = 0;
  const actions = Array.from({ length: input.number(ticks) }, (): Action => {
    tick += input.number(ticks - 1 - tick);
    const kind = input.number(MAX_VALUE);
    return { tick, kind, target: input.number(MAX_VALUE) };
  });
  return { moves, actions };
}

/** Unpacks a replay without playing it. It fails with a code that names what is wrong. */
export function decodeReplay(text: string): Replay {
  const { version, body } = unseal(text);
  if (version !== REPLAY_FORMAT) fail('replay.newerFormat', { version });
  const input = new BitReader(body);
  const rulesVersion = input.number(MAX_VALUE);
  const seed = input.bits(32);
  const options = optionsFromNumbers(
    Array.from({ length: input.number(MAX_OPTIONS) }, () => input.number(MAX_VALUE))
  );
  const rounds = input.number(MAX_ROUNDS);
  const inputs = Array.from({ length: rounds }, () => readRound(input));
  input.end();
  const setup = { rulesVersion, seed, options };
  if (options.rival !== 'player') return { setup, inputs };
  const rivalInputs = inputs.splice(Math.ceil(rounds / 2));
  return { setup, inputs, rivalInputs };
}
