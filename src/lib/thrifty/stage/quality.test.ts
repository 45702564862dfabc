import { expect, test } from 'vitest';
import { Quality } from './quality';

const SMOOTH = 1000 / 60;

/** `frameMs(level, frame)` is the device. */
function run(quality, seconds, frameMs) {
  for (let [ms, frame] = [0, 0]; ms < seconds * 1000; frame++) {
    const length = frameMs(quality.level, frame);
    quality.observe(length);
    ms += length;
  }
  return quality.level;
}

test.each([
  ['a fast device', () => SMOOTH, 0],
  ['a 120 Hz screen', () => SMOOTH / 2, 0],
  ['a hiccup every second', (_, frame) => (frame % 60 ? SMOOTH : 90), 0],
  [
    'a device that drops every tenth frame',
    (level, frame) => (level || frame % 10 ? SMOOTH : 2 * SMOOTH),
    1
  ],
  [
    'a device that just misses one frame in fifty',
    (level, frame) => (level || frame % 50 ? SMOOTH : 2 * SMOOTH),
    1
  ],
  ['one that misses one in 150', (_, frame) => (frame % 150 ? SMOOTH : 2 * SMOOTH), 0],
  ['a device that needs half the pixels', (level) => (level < 2 ? 2 * SMOOTH : SMOOTH), 2],
  ['a device that never keeps up', (level) => 90 - 15 * level, 3],
  ['low-power mode, which no step helps', () => 2 * SMOOTH, 0]
])('%s settles where it should', (_, device, level) => {
  expect(run(new Quality(), 30, device)).toBe(level);
});

test('a step up is tried only between games, and ever more rarely', () => {
  const quality = new Quality();
  const slow = (level) => (level ? SMOOTH : 45);
  const atStarts = Array.from({ length: 8 }, () => {
    expect(run(quality, 40, slow)).toBe(1);
    quality.startGame();
    return quality.level;
  });
  expect(atStarts).toEqual([0, 1, 0, 1, 1, 1, 0, 1]);
});

test('a device that only hiccups is back at the full picture two games later, all day', () => {
  const quality = new Quality();
  for (let hiccup = 0; hiccup < 10; hiccup++) {
    expect(run(quality, 3, () => 50)).toBeGreaterThan(0);
    for (let game = 0; game < 2; game++) {
      run(quality, 40, () => SMOOTH);
      quality.startGame();
    }
    expect(run(quality, 40, () => SMOOTH)).toBe(0);
  }
});

test('low-power mode after a step down goes back to that step', () => {
  const quality = new Quality();
  run(quality, 2, () => 50);
  expect(run(quality, 30, () => 2 * SMOOTH)).toBe(1);
});
