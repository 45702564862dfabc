import fc from 'fast-check';
import encodeQR from 'qr';
import { expect, test } from 'vitest';
import { refusalOf } from '$tests/support/refusal';
import { EASY_CODES, FrameCollector, framesIn, toFrames } from './frames';

const noise = (seed) =>
  fc.sample(fc.string({ minLength: 3000, maxLength: 3000, unit: 'grapheme-composite' }), {
    seed,
    numRuns: 1
  })[0];
const [text, other] = [noise(1), noise(2)];
const frames = toFrames(text);

test('frames come together in any order, with repeats and after a stray cycle', () => {
  const property = fc.property(
    fc.shuffledSubarray(frames, { minLength: frames.length }),
    (order) => {
      const collector = new FrameCollector();
      const results = [toFrames(other)[0], order[0], ...order].map((frame) => collector.add(frame));
      expect(results.pop()).toBe(text);
      expect(results.filter(Boolean)).toEqual([]);
    }
  );
  fc.assert(property);
});

test.each([
  ['https://example.org/menu', 'from something else'],
  [frames[0].replace('THRIFTY/1/', 'THRIFTY/2/'), 'newer version'],
  ['THRIFTY/1/A/5/2/AAAA', 'damaged'],
  ['THRIFTY/1/A/0/999999/AAAA', 'damaged'],
  ['THRIFTY/1/A/0/1/AAAAAAAA', 'damaged']
])('refuses %.30s', (frame, cause) =>
  expect(refusalOf(() => new FrameCollector().add(frame))).toContain(cause)
);

test.each([
  ['on lines of their own', (typed) => typed.replaceAll(' ', '\r\n')],
  ['wrapped by a mail program', (typed) => typed.replace(/(.{72})/g, '$1\n')],
  ['with Caps Lock on', (typed) => typed.toLowerCase()],
  ['with a dash for the slash', (typed) => typed.replaceAll('/', '-')],
  ['in quotes, after a greeting', (typed) => `Here is my code: "${typed}".`]
])('reads frames that were pasted or typed %s', (_, mangle) =>
  expect(framesIn(mangle(frames.join(' ')))).toEqual(frames)
);

test('takes a link under /thrifty/ for no frame', () => {
  expect(framesIn('https://example.org/thrifty/watch/#ThEA')).toEqual([]);
});

test('an easy code is at most 45 squares across, however long the text', () => {
  const sides = toFrames(text, EASY_CODES.bytes).map(
    (frame) => encodeQR(frame, 'raw', { ecc: 'low', border: 1 }).length - 2
  );
  expect(Math.max(...sides)).toBeLessThanOrEqual(45);
});
