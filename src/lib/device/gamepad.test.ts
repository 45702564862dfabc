import { expect, test } from 'vitest';
import { PadReader } from './gamepad';

const pad = (axes, pressed = []) => ({
  index: 0,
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
