import { expect, test } from 'vitest';
import { NAMING_MS, NewTopRuns } from './new-top-runs';

const row = (id, place, name = id) => ({ place, run: { id, name } });

test('a run is celebrated once, when it enters the top ten and has had time to get its name', () => {
  const newTopRuns = new NewTopRuns();
  const find = (now, ...rows) => newTopRuns.find(rows, now).map(({ id }) => id);
  expect(find(0, row('old', 1), row('low', 11))).toEqual([]);
  expect(find(1, row('a', 1, ''), row('b', 2, ''), row('low', 10), row('far', 12))).toEqual([]);
  expect(find(2, row('a', 1), row('b', 2, ''))).toEqual(['a']);
  expect(find(1 + NAMING_MS, row('a', 1), row('b', 2, ''))).toEqual(['b']);
});

test('a new leader whose name waits is celebrated on approval, with the run that it overtook', () => {
  const newTopRuns = new NewTopRuns();
  const rows = [row('new', 1), row('old', 2)];
  newTopRuns.find([row('old', 1)], 0);
  expect(newTopRuns.find(rows, 1, () => true)).toEqual([]);
  expect(newTopRuns.find(rows, 10 * NAMING_MS, () => true)).toEqual([]);
  expect(newTopRuns.find(rows, 11 * NAMING_MS)).toMatchObject([{ id: 'new', overtakenId: 'old' }]);
});
