import { expect, test } from 'vitest';
import { totalParts } from './text';

test('a total with pledges says how much of it is in the bank', () => {
  expect(totalParts(1000_00, 5_00)).toBe('€1,000.00 in the bank + €5.00 only pledged');
});
