import { expect, test } from 'vitest';
import { beatsPerMinute, notesAt, tensionOf } from './music-score';

const at = (round, clock, more = {}) =>
  tensionOf({ phase: 'play', paused: false, round, clock, lowTime: clock < 5, ...more });
const notesInTune = (tension) =>
  Array.from({ length: 128 }, (_, step) => notesAt(step, tension)).flat().length;

test.each([
  ['the round', [1, 2, 3, 4, 5].map((round) => at(round, 25))],
  ['the clock', [28, 18, 12, 6, 4].map((clock) => at(1, clock))]
])('the music grows faster and fuller with %s', (_, tensions) => {
  for (const measure of [beatsPerMinute, notesInTune]) {
    const values = tensions.map(measure);
    values.slice(1).forEach((value, before) => expect(value).toBeGreaterThan(values[before]));
  }
});

test('Survival’s later rounds are no faster than the final', () => {
  expect(at(40, 20)).toEqual(at(5, 20));
});

test('a Showdown follows the match’s clock', () => {
  expect(at(2, 19, { match: { seconds: 4 } })).toEqual(at(2, 4));
});

test('it rests between rounds, and is silent in a pause and as a round ends', () => {
  expect(at(3, 2, { phase: 'card' })).toMatchObject({ isResting: true, isLowTime: false });
  for (const more of [{ paused: true }, { phase: 'outro' }, { phase: 'done' }])
    expect(at(1, 20, more)).toBeUndefined();
  expect(tensionOf(null)).toBeUndefined();
});
