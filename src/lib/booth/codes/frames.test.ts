import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FrameCollector, toFrames } from './frames';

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
])('refuses %.30s', (frame, cause) => expect(() => new FrameCollector().add(frame)).toThrow(cause));
