import { expect, test } from 'vitest';
import { PadReader } from './gamepad';

const pad = (axes, pressed = [], mapping = 'standard') => ({
  index: 0,
  mapping,
  connected: true,
  axes,
  buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: pressed.includes(at) }))
});

test('a stick counts outside its dead zone and inside its range', () => {
  const reader = new PadReader();
  const held = (...axes) => [...reader.held([null, pad(axes)])];
  expect(held(0.2, -0.3)).toEqual([]);
  expect(held(-0.9, 0.8)).toEqual(['Left', 'Down']);
  expect(held(3.28, 0)).toEqual([]);
});

test('an axis that has never been at rest is not held', () => {
  expect([...new PadReader().held([pad([-1, -1], [0, 15])])]).toEqual(['Confirm', 'Right']);
});

test('a pad in an unknown layout has only its first two buttons read', () => {
  const held = (...pressed) => [...new PadReader().held([pad([0, 0], pressed, '')])];
  expect(held(0, 1)).toEqual(['Confirm', 'Back']);
  expect(held(9, 12, 13, 14, 15)).toEqual([]);
});

test('a pad in an unknown layout steers by its hat, and not by its triggers', () => {
  const reader = new PadReader();
  const held = (...axes) => [...reader.held([pad(axes, [], '')])];
  const hat = (value) => held(...Array(9).fill(0), value);
  expect([-1, 9 / 7, 0, -1, -3 / 7, 1 / 7, 5 / 7, 1, 23 / 7].map(hat).map(String)).toEqual([
    '',
    '',
    '',
    'Up',
    'Right',
    'Down',
    'Left',
    'Up,Left',
    ''
  ]);
  expect(held(0, 0, 0, 0, 0, 0, 0, 0)).toEqual([]);
  expect(held(0, 0, -1, 0, 0, -1, -1, 1)).toEqual(['Left', 'Down']);
});
