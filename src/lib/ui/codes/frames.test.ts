import fc from 'fast-check';
import encodeQR from 'qr';
import { expect, test } from 'vitest';
import { refusalOf } from '$tests/support/refusal';
import { FrameCollector } from './collector';
import { EASY_CODES, framesIn, QUICK_CODES, readFrame, toFrames, toFrameStream } from './frames';

const noise = (seed) =>
  fc.sample(fc.string({ minLength: 3000, maxLength: 3000, unit: 'grapheme-composite' }), {
    seed,
    numRuns: 1
  })[0];
const [text, other] = [noise(1), noise(2)];
const frames = toFrames(text, 400);
const streamed = toFrameStream(text).frame(99);

test('frames come together in any order, with repeats and after a stray cycle', () => {
  const property = fc.property(
    fc.shuffledSubarray(frames, { minLength: frames.length }),
    (order) => {
      const collector = new FrameCollector();
      const results = [toFrames(other, 400)[0], order[0], ...order].map((frame) =>
        collector.add(readFrame(frame))
      );
      expect(results.pop()).toBe(text);
      expect(results.filter(Boolean)).toEqual([]);
    }
  );
  fc.assert(property);
});

test.each([
  ['https://example.org/menu', 'from something else'],
  [frames[0].replace('THRIFTY/1/', 'THRIFTY/3/'), 'newer version'],
  [streamed.slice(0, -9), 'damaged'],
  [streamed.slice(0, -1), 'damaged'],
  [streamed.replace('/99/', '/98/'), 'damaged'],
  [streamed.slice(0, 100) + streamed.slice(108), 'damaged'],
  ['THRIFTY/1/A/5/2/AAAA', 'damaged'],
  ['THRIFTY/1/A/0/999999/AAAA', 'the limit is 600'],
  ['THRIFTY/1/A/0/1/AAAAAAAA', 'damaged']
])('refuses %.30s', (frame, cause) =>
  expect(refusalOf(() => new FrameCollector().add(readFrame(frame)))).toContain(cause)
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

// People keep codes, and other devices run other releases, so these frames must never change.
test.each([
  [
    '1',
    [
      'THRIFTY/1/J2VKFG/0/3/RPFD7PC2EE43CNB5UM',
      'THRIFTY/1/J2VKFG/1/3/ITA5YUGHZDKFEINRIQ',
      'THRIFTY/1/J2VKFG/2/3/UESCGVJBFUY3GCAA'
    ]
  ],
  [
    '2',
    [
      'THRIFTY/2/J2VKFG/7/32/C5UIE2PQN5MMO/X9OG5F',
      'THRIFTY/2/J2VKFG/8/32/O4R45WJKXHEFE/1O2UORX',
      'THRIFTY/2/J2VKFG/9/32/X73ZZ6E37VUXM/EOURJX',
      'THRIFTY/2/J2VKFG/10/32/5OAXGDEA66USI/2J4U85',
      'THRIFTY/2/J2VKFG/11/32/ENKSCLJRWMEAA/MT6DWO',
      'THRIFTY/2/J2VKFG/12/32/TSRL3VNKJZQXM/MPXN9S'
    ]
  ]
])('reads frames of version %s', (_, kept) => {
  const collector = new FrameCollector();
  const results = framesIn(kept.join(' ')).map((frame) => collector.add(readFrame(frame)));
  expect(results).toContain('Zoë caught 71,259 at the fair');
});

test('a text past the limit is refused before it is shown', () => {
  const refusal = 'too much for QR codes';
  expect(refusalOf(() => toFrameStream('a'.repeat(16 * 2 ** 20 + 1)))).toContain(refusal);
  expect(refusalOf(() => toFrameStream([1, 2, 3, 4, 5].map(noise).join(), 1))).toContain(refusal);
});

test('takes a link under /thrifty/ for no frame', () => {
  expect(framesIn('https://example.org/thrifty/watch/#ThEA')).toEqual([]);
});

test('a quick code is at most 81 squares across, also late in a long stream', () => {
  const frame = toFrameStream(text).frame(0);
  const longest = `THRIFTY/2/ZZZZZZZ/999999999/8000000/${'A'.repeat(QUICK_CODES.bytes * 1.6)}/ZZZZZZZ`;
  for (const code of [frame, longest])
    expect(encodeQR(code, 'raw', { ecc: 'low', border: 1 }).length - 2).toBeLessThanOrEqual(81);
});

test('an easy code is at most 45 squares across, however long the text', () => {
  const sides = toFrames(text, EASY_CODES.bytes).map(
    (frame) => encodeQR(frame, 'raw', { ecc: 'low', border: 1 }).length - 2
  );
  expect(Math.max(...sides)).toBeLessThanOrEqual(45);
});
