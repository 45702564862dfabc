import { afterEach, expect, test, vi } from 'vitest';
import { refusalOf } from '$tests/support/refusal';
import { Lock } from './lock.svelte';

const MINUTE = 60_000;

afterEach(() => vi.unstubAllGlobals());

function stubStorage() {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value)
  });
}

function lockedWith(pin) {
  stubStorage();
  new Lock().setPin(pin);
  return new Lock();
}

test('a stored PIN starts locked, and only the right one unlocks', () => {
  const lock = lockedWith('2468');
  expect(lock.isLocked).toBe(true);
  lock.open('1111', 0);
  expect(lock.isLocked).toBe(true);
  lock.open('2468', 0);
  expect([lock.isLocked, new Lock().isLocked]).toEqual([false, true]);
});

test('the recovery code unlocks, in lower case and with spaces too', () => {
  stubStorage();
  const recovery = new Lock().setPin('2468');
  expect(new Lock().open(recovery.toLowerCase().replaceAll('-', ' '), 0)).toBe(true);
});

test('from the third wrong try, the wait doubles up to five minutes and outlasts a reload', () => {
  lockedWith('2468');
  const waits = Array.from({ length: 9 }, (_, at) => {
    const now = at * 10 * MINUTE;
    new Lock().open('1111', now);
    return new Lock().secondsToWait(now);
  });
  expect(waits).toEqual([0, 0, 15, 30, 60, 120, 240, 300, 300]);
  expect(new Lock().open('2468', 84 * MINUTE)).toBe(false);
  expect(new Lock().open('2468', 85 * MINUTE)).toBe(true);
});

test('a PIN that is invalid or cannot be stored is not set', () => {
  vi.stubGlobal('localStorage', undefined);
  const lock = new Lock();
  expect(refusalOf(() => lock.setPin('123'))).toContain('4 to 8 digits');
  expect(refusalOf(() => lock.setPin('2468'))).toContain('could not be saved');
  expect(lock.hasPin).toBe(false);
});

test('the export without a PIN opens after an hour, for an hour, unless the PIN is entered', () => {
  const lock = lockedWith('2468');
  const minutesAt = (minute) => lock.minutesToRescue(minute * MINUTE);
  expect(minutesAt(70)).toBeNull();
  lock.askForRescue(0);
  expect([-1, 0, 59, 60, 119, 120].map(minutesAt)).toEqual([null, 60, 1, 0, 0, null]);
  lock.open('1111', 0);
  expect(minutesAt(70)).toBe(0);
  lock.open('2468', 0);
  expect(minutesAt(70)).toBeNull();
});

test('a PIN is the same PIN in any keyboard’s digits', () => {
  const lock = lockedWith('٢٤٦٨');
  expect(['2468', '２４６８', '۲۴۶۸', '١٣٥٧'].map((pin) => lock.open(pin, 0))).toEqual([
    true,
    true,
    true,
    false
  ]);
});
