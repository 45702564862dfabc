import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { ownPeakMbDuring } from '../bench/memory';
import { PARSERS } from './parsers';

/** Multiplies each parser's cases. Above 1, the extremes also come at their full size. */
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const SMALL_EXTREME = 100_000;
const LONGEST_MESSAGE = 300;

function expectClearRefusal(error, { refusal, quotes }) {
  // By constructor, because a TypeError is an Error too.
  if (![refusal].flat().includes(error.constructor)) throw error;
  const message = error instanceof AppError ? explain(error) : error.message;
  expect(message.length).toBeLessThanOrEqual(LONGEST_MESSAGE);
  // The words of a refusal that is only passed on are not this parser's.
  expect(message).toMatch(quotes ? /\S/ : /^\S.* .*\.$/s);
  if (!quotes) expect(message).not.toMatch(/undefined|\[object |NaN/);
}

test.for(PARSERS)(
  '$name: each input is read or clearly refused',
  { timeout: 60_000 * SCALE },
  async (parser, { task }) => {
    const context = await parser.start?.();
    onTestFinished(() => context?.stop());
    const tally = { read: 0, refused: 0, slowest: { ms: 0 }, peakMb: 0 };

    async function attempt(input, about) {
      const began = performance.now();
      try {
        await parser.read(input, context);
        tally.read++;
      } catch (error) {
        expectClearRefusal(error, parser);
        tally.refused++;
      }
      const ms = performance.now() - began;
      if (ms > tally.slowest.ms) tally.slowest = { ms, about };
    }

    await fc.assert(
      fc.asyncProperty(parser.inputs, (input) => attempt(input, 'a spoilt sample')),
      { numRuns: parser.cases * SCALE }
    );
    // A fuzz that is always refused at the door has tested nothing behind it.
    expect(Math.min(tally.read, tally.refused)).toBeGreaterThan(0);

    const size = SCALE > 1 ? parser.largest : Math.min(parser.largest, SMALL_EXTREME);
    for (const [about, make] of Object.entries(parser.extremes)) {
      const input = make(size);
      const read = () =>
        attempt(input, about).catch((error) => expect.soft(error, about).toBeUndefined());
      if (SCALE > 1) tally.peakMb = Math.max(tally.peakMb, await ownPeakMbDuring(read));
      else await read();
    }
    // For tests/bench/fuzz.spec.ts.
    Object.assign(task.meta, tally);
  }
);
