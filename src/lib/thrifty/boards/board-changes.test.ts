import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, withChanges } from './board-changes';

const boardOf = (runs) => ({
  ruleset: 'v1-classic',
  rows: runs.map(([id, name], at) => ({
    place: at + 1,
    name,
    score: id,
    endedAt: 0,
    venue: 'booth',
    ref: `ref${id}`
  }))
});
const boards = fc
  .uniqueArray(fc.tuple(fc.nat(8), fc.constantFrom('Sam', 'Kim')), { selector: ([id]) => id })
  .map(boardOf);

test('the changes between any two boards turn the first into the second', () => {
  fc.assert(
    fc.property(boards, boards, (before, after) => {
      const changes = changesBetween(before.rows, after.rows);
      expect(changes ? withChanges(before, changes) : before).toEqual(after);
      expect(changesBetween(after.rows, after.rows)).toBeNull();
    })
  );
});

test.each([
  [null],
  [[[0, 2]]],
  [[[-1, 1]]],
  [
    [
      [0, 1],
      [0, 1]
    ]
  ],
  [[{ ref: 'alone' }]]
])('refuses %j as the changes to a board of one row', (changes) =>
  expect(withChanges(boardOf([[1, 'Sam']]), changes)).toBeNull()
);
