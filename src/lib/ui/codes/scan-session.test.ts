import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { toFrameStream } from './frames';
import { ScanSession } from './scan-session';

function noise(seed, length) {
  const random = createRandom(seed);
  return Array.from({ length }, () => String.fromCharCode(random(32, 250))).join('');
}

const framesOf = (text, from, count) => {
  const { frame } = toFrameStream(text);
  return Array.from({ length: count }, (_, at) => frame(from + at));
};

/** A scanner that looks ten times a second. `watch` returns the texts that it reports. */
function startScanner(options?) {
  const session = new ScanSession(options);
  let now = 0;
  const watch = (codes) =>
    codes.map((code) => session.see(code, (now += 100))).filter((text) => text !== null);
  return { session, watch };
}

const [text, other] = [noise(1, 8000), noise(2, 8000)];
const { partCount } = toFrameStream(text);
const nothingFor = (seconds) => Array(seconds * 10).fill(null);

test('a scanner that starts late and loses 30% needs few more frames than there are parts', () => {
  const extras = [];
  const cases = fc.tuple(fc.nat(), fc.integer({ min: 0, max: 200 }), fc.nat(500));
  const property = fc.property(cases, ([seed, tenths, start]) => {
    const sent = noise(seed, tenths * 10 + (seed % 10));
    const stream = toFrameStream(sent, 12);
    const random = createRandom(seed);
    const { watch } = startScanner();
    let read = [];
    let seen = 0;
    for (let number = start; read.length === 0 && seen < stream.partCount + 15; number++) {
      if (random(1, 10) <= 3) continue;
      read = watch([stream.frame(number)]);
      seen++;
    }
    expect(read).toEqual([sent]);
    extras.push(seen - stream.partCount);
  });
  fc.assert(property, { examples: [[[0, 0, 0]]] });
  expect(extras.reduce((sum, extra) => sum + extra) / extras.length).toBeLessThan(2.5);
});

test('with nothing lost, no frame is wasted', () => {
  expect(startScanner().watch(framesOf(text, 0, partCount))).toEqual([text]);
});

test('a small text is one code', () => {
  expect(toFrameStream('Zoë 😀').partCount).toBe(1);
  expect(startScanner().watch(framesOf('Zoë 😀', 0, 1))).toEqual(['Zoë 😀']);
});

test('follows a text that changes half-way', () => {
  const codes = [...framesOf(text, 0, 10), ...framesOf(other, 10, 40)];
  expect(startScanner().watch(codes)).toEqual([other]);
});

test('keeps two devices apart when it sees them in turn', () => {
  const others = framesOf(other, 5, 40);
  const codes = framesOf(text, 0, 40).flatMap((code, at) => [code, others[at]]);
  expect(startScanner().watch(codes)).toEqual([text, other]);
});

test('reports a text once while it stays in view, and again when it is brought back', () => {
  const { watch } = startScanner();
  const codes = framesOf(text, 0, 150);
  expect(watch([...codes, ...nothingFor(2), ...codes])).toEqual([text]);
  expect(watch([...nothingFor(6), ...codes])).toEqual([text]);
});

test('passes on a link once, where any code is taken', () => {
  const link = 'https://example.org/watch/#ThEA';
  expect(startScanner({ takesAnyCode: true }).watch([link, link])).toEqual([link]);
});

test('says why a code is refused until it is taken away, but not in the middle of a text', () => {
  const { session, watch } = startScanner();
  watch(['a menu']);
  expect(session.status).toMatchObject({ reason: expect.stringContaining('something else') });
  watch(nothingFor(6));
  expect(session.status).toEqual({ is: 'waiting' });
  watch([...framesOf(text, 0, 3), 'a menu']);
  expect(session.status).toEqual({ is: 'reading', count: 3, total: partCount });
});

test('looks often only while a text is arriving, and goes on where it left off', () => {
  const { session, watch } = startScanner();
  const idle = session.lookEveryMs;
  watch(framesOf(text, 0, 3));
  expect(session.lookEveryMs).toBeLessThan(idle / 4);
  watch(nothingFor(60));
  expect(session.lookEveryMs).toBe(idle);
  expect(watch(framesOf(text, 3, partCount - 3))).toEqual([text]);
  expect(session.lookEveryMs).toBe(idle);
});
