import { expect, test } from 'vitest';
import { hashOf, placeIn, sectionFor } from './places';

const HOUR = 3_600_000;
const READY = {
  hasEvent: true,
  hasMatchToPlay: false,
  isPrizeDue: false,
  isPrizeAhead: false,
  isBoothModeOn: false,
  quietMs: null,
  isSetUpUnfinished: false
};

test.each([
  [{ hasEvent: false }, 'setup'],
  [{ isSetUpUnfinished: true }, 'setup'],
  [{}, 'before'],
  [{ isBoothModeOn: true, isSetUpUnfinished: true }, 'during'],
  [{ quietMs: 15 * HOUR }, 'during'],
  [{ hasEvent: false, hasMatchToPlay: true }, 'during'],
  [{ quietMs: 72 * HOUR, isPrizeAhead: true }, 'before'],
  [{ quietMs: 72 * HOUR }, 'after'],
  [{ isPrizeDue: true, isBoothModeOn: true }, 'after']
])('with %j the admin opens on %s', (situation, section) =>
  expect(sectionFor({ ...READY, ...situation })).toBe(section)
);

test('an address names a place, and any other names none', () => {
  for (const place of [{ section: 'after' }, { section: 'setup', step: 'logo' }])
    expect(placeIn(hashOf(place))).toEqual(place);
  expect(['', '#', '#toString', '#Runs'].map(placeIn)).toEqual([null, null, null, null]);
});
