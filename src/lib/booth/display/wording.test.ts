import { expect, test } from 'vitest';
import { freshnessText, timeLeftText } from './wording';

test('the time left is real time, also across a change of the clocks', () => {
  const hours = { from: '2030-10-26T22:00', until: '2030-10-27T04:00', timeZone: 'Europe/Berlin' };
  const at = (time) => timeLeftText(hours, Date.parse(time));
  expect(at('2030-10-26T21:30+02:00')).toBe('Starts in 30 minutes');
  expect(at('2030-10-27T00:50+02:00')).toBe('4 h 10 min left');
  expect(at('2030-10-27T03:59:30+01:00')).toBe('1 minute left');
  expect(at('2030-10-27T04:00+01:00')).toBe('Time is up');
});

test('a deadline that the clocks skip comes an hour later', () => {
  const hours = { from: '', until: '2030-03-31T02:30', timeZone: 'Europe/Berlin' };
  expect(timeLeftText(hours, Date.parse('2030-03-31T03:00+02:00'))).toBe('30 minutes left');
});

test.each([
  ['none', false, undefined, 'Scores are live from this device.'],
  ['none', true, undefined, 'These are this device’s scores. No other has handed over yet.'],
  ['none', true, 0, 'The last hand-over was 1 hour ago.'],
  ['connected', true, 0, 'Scores arrive live from the hub.'],
  ['away', true, 0, 'The hub is out of reach. Other devices’ scores last came 1 hour ago.']
])(
  'freshness with hub %s, other devices %s, heard at %s',
  (hub, hasOtherDevices, heardAt, text) => {
    expect(freshnessText({ hub, hasOtherDevices, heardAt }, 3_600_000)).toBe(text);
  }
);
