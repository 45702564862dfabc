import { expect, test } from 'vitest';
import { contrast } from '$lib/core/contrast';
import { PLATE_COLOURS } from '$lib/thrifty/art/gear';
import { clockProblem } from './clock-check';

test('a date is doubted when it is before the build or far from the event', () => {
  const [built, createdAt] = ['2026-06-01', '2026-12-01'].map(Date.parse);
  const problemOn = (date) => clockProblem(Date.parse(date), built, { createdAt });
  expect(problemOn('2026-12-25')).toBeNull();
  expect(problemOn('2025-12-25')).toContain('before this version');
  expect(problemOn('2026-11-01')).toContain('30 days before');
  expect(problemOn('2027-12-25')).toContain('389 days after');
});

test('a price is readable on every plate', () => {
  for (const plate of Object.values(PLATE_COLOURS))
    expect(contrast(plate, '#ffffff')).toBeGreaterThan(7);
});
