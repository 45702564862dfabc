import { expect, test } from 'vitest';
import { dayOf, weekOf } from './calendar';

test.each([
  ['2026-12-25T22:59:59Z', 'Europe/Berlin', 0, '2026-12-25'],
  ['2026-12-25T23:00:00Z', 'Europe/Berlin', 0, '2026-12-26'],
  ['2026-12-25T07:59:00Z', 'America/Los_Angeles', 0, '2026-12-24'],
  ['2026-12-31T18:15:00Z', 'Asia/Kathmandu', 0, '2027-01-01'],
  // The days on which clocks change are 23 and 25 hours long.
  ['2026-03-29T21:59:00Z', 'Europe/Berlin', 0, '2026-03-29'],
  ['2026-03-29T22:00:00Z', 'Europe/Berlin', 0, '2026-03-30'],
  ['2026-10-25T22:59:00Z', 'Europe/Berlin', 0, '2026-10-25'],
  ['2026-10-25T23:00:00Z', 'Europe/Berlin', 0, '2026-10-26'],
  ['2026-10-25T02:59:00Z', 'Europe/Berlin', 4, '2026-10-24'],
  ['2026-10-25T03:00:00Z', 'Europe/Berlin', 4, '2026-10-25']
])('%s in %s, with days from %i:00, is on %s', (time, timeZone, dayStartsAt, day) => {
  expect(dayOf(Date.parse(time), { timeZone, dayStartsAt })).toBe(day);
});

test.each([
  ['2026-12-21', '2026-12-21'],
  ['2026-12-27', '2026-12-21'],
  ['2027-01-03', '2026-12-28']
])('%s is in the week from %s', (day, monday) => expect(weekOf(day)).toBe(monday));
