import { expect, test } from 'vitest';
import { monthlyNeeded, progressOf } from './goals';

const trip = { id: 'a', name: 'Trip', cents: 600_00, date: '2027-08-01' };
const bike = { id: 'b', name: 'Bike', cents: 300_00, date: '2027-04-01' };
const shown = (list, saved, stands = true) =>
  progressOf({ kept: 100_00, list }, saved, () => stands).map(({ goal, filled, isReached }) => [
    goal.name,
    filled,
    isReached
  ]);

test('savings above what is kept fill the earliest goal first, and count once', () => {
  expect(shown([trip, bike], 450_00)).toEqual([
    ['Bike', 300_00, true],
    ['Trip', 50_00, false]
  ]);
  expect(shown([bike], 20_00)).toEqual([['Bike', 0, false]]);
});

test('a reached goal keeps its money and outlasts spending it, but not an undo', () => {
  const reached = { ...trip, reachedAt: 3 };
  expect(shown([bike, reached], 700_00)).toEqual([
    ['Trip', 600_00, true],
    ['Bike', 0, false]
  ]);
  expect(shown([reached], 100_00)).toEqual([['Trip', 0, true]]);
  expect(shown([reached], 100_00, false)).toEqual([['Trip', 0, false]]);
});

test.each([
  ['2027-07-15', 100_00],
  ['2027-07-14', 120_00],
  ['2027-08-15', 85_72],
  ['2027-01-20', 600_00],
  ['2026-01-01', 600_00]
])('from 15 January 2027, €600 by %s needs %i cents a month', (date, cents) => {
  expect(monthlyNeeded(600_00, '2027-01-15', date)).toBe(cents);
});

test.each([
  ['2026-12-31', '2027-06-30', 50_00],
  ['2026-12-31', '2027-06-29', 60_00],
  ['2026-11-30', '2027-02-28', 100_00],
  ['2027-11-30', '2028-02-28', 150_00],
  ['2027-11-30', '2028-02-29', 100_00]
])('at a month’s end, €300 from %s to %s needs %i cents a month', (today, date, cents) => {
  expect(monthlyNeeded(300_00, today, date)).toBe(cents);
});
