// Writes a replay. Reading is apart, because the stage needs only this much to start a game.
import { base64urlnopad } from '@scure/base';
import CRC32 from 'crc-32';
import { MODES, RIVALS } from '$lib/thrifty/rules/constants';
import type { Replay, RoundInputs } from '$lib/thrifty/rules/game';
import type { Move } from '$lib/thrifty/rules/round';
import { SPONSOR_REWARDS, type Options } from '$lib/thrifty/rules/setup';

export const REPLAY_FORMAT = 1;
// The envelope is the same in every format version, so damage is never mistaken for a newer one.
const MARK = 0x4e10;
export const HEADER_BYTES = 4;
export const CHECKSUM_BYTES = 4;

/** Packs bits, highest first. Numbers use the Exp-Golomb code, in which small ones are short. */
export class BitWriter {
  readonly bytes: number[] = [];
  private written = 0;

  bits(value: number, count: number): void {
    for (let shift = count - 1; shift >= 0; shift--, this.written++) {
      this.bytes[this.written >> 3] |= ((value >>> shift) & 1) << (7 - (this.written & 7));
    }
  }

  number(value: number): void {
    const width = 32 - Math.clz32(value + 1);
    this.bits(0, width - 1);
    this.bits(value + 1, width);
  }
}

export interface Sealed {
  version: number;
  body: Uint8Array;
}

export function seal({ version, body }: Sealed): string {
  const bytes = new Uint8Array(HEADER_BYTES + body.length + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, MARK | version);
  view.setUint16(2, bytes.length);
  bytes.set(body, HEADER_BYTES);
  view.setInt32(bytes.length - CHECKSUM_BYTES, CRC32.buf(bytes.subarray(0, -CHECKSUM_BYTES)));
  return base64urlnopad.encode(bytes);
}

// Options are a list of numbers in a fixed order. 0 is always the default and trailing zeros are
// left out, so an option added to the end changes no stored replay.
export function optionsToNumbers(options: Options): number[] {
  const { mode, skippedRounds, roundLimit, mirror, assist, sponsor, rival } = options;
  const numbers = [MODES.indexOf(mode), skippedRounds, roundLimit, Number(mirror), Number(assist)];
  if (sponsor) numbers.push(sponsor.rate, SPONSOR_REWARDS.indexOf(sponsor.reward), sponsor.points);
  else numbers.push(0, 0, 0);
  if (rival) numbers.push(RIVALS.indexOf(rival) + 1);
  while (numbers[numbers.length - 1] === 0) numbers.pop();
  return numbers;
}

// A run of equal moves is followed by one of the two others, which takes a single bit to say.
export const moveAfter = (move: Move, bit: number): Move => (((move + 2 + bit) % 3) - 1) as Move;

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

export function encodeReplay({ setup, inputs, rivalInputs = [] }: Replay): string {
  const rounds = setup.options.rival === 'player' ? [...inputs, ...rivalInputs] : inputs;
  const out = new BitWriter();
  const options = optionsToNumbers(setup.options);
  out.number(setup.rulesVersion);
  out.bits(setup.seed, 32);
  for (const value of [options.length, ...options, rounds.length]) out.number(value);
  for (const round of rounds) writeRound(out, round);
  return seal({ version: REPLAY_FORMAT, body: Uint8Array.from(out.bytes) });
}
