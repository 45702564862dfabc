import { expect, test } from 'vitest';
import { prizeWith } from '$tests/support/events';
import { refusalOf } from '$tests/support/refusal';
import { checkHours, minutesGained } from './hours';
import { prizesOfSeries } from './series';

const BERLIN = 'Europe/Berlin';
const FAIR = {
  every: 'day',
  firstDay: '2027-03-27',
  lastDay: '2027-03-28',
  opens: '09:00',
  closes: '17:30'
};
const seriesWith = (changes) => prizesOfSeries(prizeWith(), { ...FAIR, ...changes }, BERLIN);

test.each([
  ['2027-01-02T10:00', '2027-01-02T09:00', 'must end after they begin'],
  ['2027-01-02T10:00', '2027-01-02T10:00', 'must end after they begin'],
  ['2027-03-28T02:30', '', 'no 02:30 on 28 March'],
  ['', '2027-10-31T02:30', '02:30 on 31 October comes twice'],
  ['2027-02-30T10:00', '', 'real date'],
  ['0002-01-01T10:00', '', 'real date']
])('hours from "%s" until "%s" are refused: %s', (from, until, cause) => {
  expect(refusalOf(() => checkHours({ from, until }, BERLIN))).toContain(cause);
});

test.each([
  ['2027-03-28T01:00', '2027-03-28T03:00', BERLIN, -60],
  ['2027-10-31T01:00', '2027-10-31T03:00', BERLIN, 60],
  ['2027-10-03T00:00', '2027-10-03T09:00', 'Australia/Lord_Howe', -30],
  ['2027-06-01T09:00', '2027-06-02T09:00', BERLIN, 0]
])('hours from %s until %s in %s gain %i minutes', (from, until, zone, minutes) => {
  checkHours({ from, until }, zone);
  expect(minutesGained({ from, until }, zone)).toBe(minutes);
});

test('a daily series keeps its times of day across a clock change', () => {
  expect(seriesWith({})).toMatchObject([
    { name: 'The Cup, 27 Mar', from: '2027-03-27T09:00', until: '2027-03-27T17:30', places: 3 },
    { name: 'The Cup, 28 Mar', from: '2027-03-28T09:00', until: '2027-03-28T17:30', places: 3 }
  ]);
  expect(seriesWith({ closes: '00:00' })[1].until).toBe('2027-03-29T00:00');
});

test.each(['2027-03-28', '2027-10-31'])('an hourly series on %s has no gap or overlap', (day) => {
  const night = { every: 'hour', firstDay: day, lastDay: day, opens: '00:00', closes: '04:30' };
  expect(
    seriesWith(night).map(({ from, until }) => `${from.slice(-5)}-${until.slice(-5)}`)
  ).toEqual(['00:00-01:00', '01:00-03:00', '03:00-04:00', '04:00-04:30']);
});

test.each([
  [{ lastDay: '2027-03-26' }, 'last day'],
  [{ closes: '08:00' }, 'must end after'],
  [{ opens: '02:15' }, 'clocks go forward'],
  [{ firstDay: '' }, 'real date'],
  [{ lastDay: '2999-01-01' }, 'up to 100 prizes']
])('a series with %o is refused', (changes, cause) => {
  expect(refusalOf(() => seriesWith(changes))).toContain(cause);
});
