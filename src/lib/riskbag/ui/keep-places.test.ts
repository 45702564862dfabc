import { expect, test } from 'vitest';
import { keepPlaces } from './keep-places';

test.each([
  ['the first ids get rows in order', [], ['a', 'b'], ['a', 'b']],
  ['one who goes leaves a gap', ['a', 'b', 'c'], ['a', 'c'], ['a', null, 'c']],
  ['newcomers fill gaps first', ['a', null, 'c'], ['a', 'c', 'd', 'e'], ['a', 'd', 'c', 'e']]
])('%s', (_, before, ids, rows) => expect(keepPlaces(before, ids)).toEqual(rows));
