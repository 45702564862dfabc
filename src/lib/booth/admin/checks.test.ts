import { expect, test } from 'vitest';
import { contrast } from '$lib/core/contrast';
import { THEMES } from '$lib/event/themes';
import { PLATE_COLOURS } from '$lib/thrifty/art/gear';
import { clockProblem } from './clock-check';
import { contrastWarnings } from './contrast-check';

test('a date is doubted when it is before the build or far from the event', () => {
  const [built, createdAt] = ['2026-06-01', '2026-12-01'].map(Date.parse);
  const problemOn = (date) => clockProblem(Date.parse(date), built, { createdAt });
  expect(problemOn('2026-12-25')).toBeNull();
  expect(problemOn('2025-12-25')).toContain('before this version');
  expect(problemOn('2026-11-01')).toContain('30 days before');
  expect(problemOn('2027-12-25')).toContain('389 days after');
});

test('our own colours are readable, and poor ones get a warning', () => {
  expect(Object.values(THEMES).flatMap(({ colours }) => contrastWarnings(colours))).toEqual([]);
  for (const plate of Object.values(PLATE_COLOURS))
    expect(contrast(plate, '#ffffff')).toBeGreaterThan(7);
  expect(contrastWarnings({ ...THEMES.cloud.colours, primary: '#ffff00' })).toEqual([
    expect.stringContaining('contrast is 1:1')
  ]);
});
