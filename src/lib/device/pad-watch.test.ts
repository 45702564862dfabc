import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchForPads } from './pad-watch';

let pads, listeners, isPolling, onPad;

/** A new page, whose polling starts and stops as Chromium's does. */
function openPage(day = 1) {
  vi.clearAllTimers();
  vi.setSystemTime(Date.UTC(2026, 0, day));
  [pads, listeners, isPolling, onPad] = [[], {}, false, vi.fn()];
  vi.stubGlobal('navigator', { getGamepads: () => ((isPolling = true), pads) });
  vi.stubGlobal('addEventListener', (type, listener) => {
    listeners[type] = listener;
    isPolling ||= type === 'gamepadconnected';
  });
  vi.stubGlobal('removeEventListener', (type) => {
    listeners[type] = undefined;
    isPolling = false;
  });
  watchForPads(onPad);
}

function shareSpentPolling(ms) {
  let polling = 0;
  for (let at = 0; at < ms; at++) {
    vi.advanceTimersByTime(1);
    if (isPolling) polling++;
  }
  return polling / ms;
}

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value)
  });
  vi.useFakeTimers();
  openPage();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('with no pad, the browser polls for a twentieth of the time at most', () => {
  expect(shareSpentPolling(5000)).toBeLessThanOrEqual(0.05);
  expect(onPad).not.toHaveBeenCalled();
});

test('a pad that turns up between glances is found, and so is the next one at once', () => {
  vi.advanceTimersByTime(100);
  pads = [null, {}];
  vi.advanceTimersByTime(525);
  expect(onPad).toHaveBeenCalledTimes(1);
  pads = [];
  expect(shareSpentPolling(2000)).toBe(1);
  listeners.gamepadconnected();
  expect(onPad).toHaveBeenCalledTimes(2);
});

test('a key keeps it listening for a few seconds', () => {
  vi.advanceTimersByTime(100);
  listeners.keydown();
  expect(shareSpentPolling(2900)).toBe(1);
  expect(shareSpentPolling(5000)).toBeLessThan(0.1);
});

test('a device that has had a pad listens all the time for a week', () => {
  listeners.gamepadconnected();
  openPage(7);
  expect(shareSpentPolling(2000)).toBe(1);
  openPage(8);
  expect(shareSpentPolling(2000)).toBeLessThanOrEqual(0.05);
});
