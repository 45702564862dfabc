import { expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { prizeWith } from '$tests/support/events';
import { runOf } from '$tests/support/records';
import { closingWarnings, decide } from './closing';

const at = (time) => Date.parse(`2026-12-25T${time}Z`);
const note = (id, received, made = received) => ({
  id,
  receivedAt: at(received),
  madeAt: at(made)
});
const warnings = (notes, prize = {}, runs = []) =>
  closingWarnings({
    prize: prizeWith(prize),
    timeZone: 'UTC',
    now: at('19:00'),
    runs,
    notes,
    ownId: 'laptop',
    nameOf: (id) => id
  });

test('closing warns of devices that are stale, second-hand or unheard of', () => {
  const notes = [
    note('fresh', '18:55'),
    note('stale', '15:00'),
    note('old file', '18:59', '12:00')
  ];
  expect(
    warnings(notes, { devices: 6 }, [runOf({ deviceId: 'far', venue: 'booth', endedAt: 0 })])
  ).toEqual([
    'far has never handed over to this device.',
    'stale last handed over its runs as of 2026-12-25 15:00.',
    'old file last handed over its runs as of 2026-12-25 12:00.',
    'No runs have come from 2 of the 6 devices in play.'
  ]);
});

test('a hand-over after the prize hours is complete, however long ago', () => {
  expect(warnings([note('tablet', '18:01')], { until: '2026-12-25T18:00' })).toEqual([]);
  expect(warnings([note('tablet', '18:59')], { until: '2026-12-25T20:00' })).toEqual([
    'The prize hours are not over yet.'
  ]);
});

test('the draw gives every player the same chance', () => {
  const board = [...'abcd'].map((id) => ({ run: { id } }));
  const draws = Array.from({ length: 4000 }, (_, seed) => decide(board, 2, createRandom(seed)));
  expect(draws[0]).toMatchObject({ winners: ['a', 'b'], tickets: 4 });
  for (const id of 'abcd')
    expect(Math.abs(draws.filter(({ drawn }) => drawn === id).length - 1000)).toBeLessThan(100);
});
