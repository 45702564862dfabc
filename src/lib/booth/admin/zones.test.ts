import { afterEach, expect, test, vi } from 'vitest';
import { zoneOptions } from './zones';

afterEach(() => vi.restoreAllMocks());

test.each([[['Europe/Kiev', 'Asia/Calcutta']], [['Europe/Kyiv', 'Asia/Kolkata']]])(
  'a browser that lists %j shows today’s names, and stores those that old browsers know',
  (zones) => {
    vi.spyOn(Intl, 'supportedValuesOf').mockReturnValue(zones);
    expect(zoneOptions('UTC')).toEqual(
      expect.arrayContaining([
        ['Asia/Calcutta', 'Asia/Kolkata'],
        ['Europe/Kiev', 'Europe/Kyiv']
      ])
    );
  }
);

test.each(['Europe/Kiev', 'Europe/Kyiv'])('an event in %s finds its zone listed once', (zone) => {
  expect(zoneOptions(zone).filter(([, name]) => /Kyiv|Kiev/.test(name))).toEqual([
    [zone, 'Europe/Kyiv']
  ]);
});
