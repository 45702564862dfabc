import { fail } from '$lib/core/errors/error';
import { MODES } from '$lib/thrifty/rules/constants';
import type { Action, Replay, RoundInputs } from '$lib/thrifty/rules/game';
import type { Move } from '$lib/thrifty/rules/round';
import {
  MAX_SPONSOR_POINTS,
  MAX_SPONSOR_RATE,
  SPONSOR_REWARDS,
  type Options
} from '$lib/thrifty/rules/setup';
import { BitReader, BitWriter } from './bits';
import { seal, unseal } from './envelope';

export const REPLAY_FORMAT = 1;
const MAX_ROUNDS = 255;
const MAX_TICKS = 8191;
const MAX_OPTIONS = 63;
const MAX_VALUE = 0xffff;

// Options are a list of numbers in a fixed order. 0 is always the default and trailing zeros are
// left out, so an option added to the end changes no stored replay.
function optionsToNumbers(options: Options): number[] {
  const { mode, skippedRounds, roundLimit, mirror, assist, sponsor } = options;
  const numbers = [MODES.indexOf(mode), skippedRounds, roundLimit, Number(mirror), Number(assist)];
  if (sponsor) numbers.push(sponsor.rate, SPONSOR_REWARDS.indexOf(sponsor.reward), sponsor.points);
  while (numbers[numbers.length - 1] === 0) numbers.pop();
  return numbers;
}

function optionsFromNumbers(numbers: number[]): Options {
  const [mode = 0, skippedRounds = 0, roundLimit = 0, mirror = 0, assist = 0, ...rest] = numbers;
  const [rate = 0, reward = 0, points = 0, ...unknown] = rest;
  if (unknown.some(Boolean) || mode >= MODES.length || reward >= SPONSOR_REWARDS.length)
    fail('replay.newerOption');
  const options = {
    mode: MODES[mode],
    skippedRounds,
    roundLimit,
    mirror: mirror === 1,
    assist: assist === 1,
    sponsor: rate ? { rate, reward: SPONSOR_REWARDS[reward], points: reward ? 0 : points } : null
  };
  const isBounded = rate <= MAX_SPONSOR_RATE && points <= MAX_SPONSOR_POINTS;
  if (isBounded && optionsToNumbers(options).join() === numbers.join()) return options;
  fail('replay.invalidOptions');
}

// A run of equal moves is followed by one of the two others, which takes a single bit to say.
const moveAfter = (move: Move, bit: number): Move => (((move + 2 + bit) % 3) - 1) as Move;

function writeRound(out: BitWriter, { moves, actions }: RoundInputs): void {
  out.number(moves.length);
  for (let start = 0, end = 0; start < moves.length; start = end) {
    while (moves[end] === moves[start]) end++;
    if (start === 0) out.number(moves[0] + 1);
    else out.bits(moveAfter(moves[start - 1], 0) === moves[start] ? 0 : 1, 1);
    out.number(end - start - 1);
  }
  out.number(actions.length);
  let lastTick = 0;
  for (const { tick, kind, target } of actions) {
    for (const value of [tick - lastTick, kind, target]) out.number(value);
    lastTick = tick;
  }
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

export function encodeReplay({ setup, inputs }: Replay): string {
  const out = new BitWriter();
  const options = optionsToNumbers(setup.options);
  out.number(setup.rulesVersion);
  out.bits(setup.seed, 32);
  for (const value of [options.length, ...options, inputs.length]) out.number(value);
  for (const round of inputs) writeRound(out, round);
  return seal({ version: REPLAY_FORMAT, body: Uint8Array.from(out.bytes) });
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
  return { setup: { rulesVersion, seed, options }, inputs };
}
