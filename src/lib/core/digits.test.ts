import { expect, test } from 'vitest';
import { bareCode, plainDigits } from './digits';

test.each(['arab', 'arabext', 'fullwide', 'deva', 'beng', 'thai', 'mymr', 'mathmono'])(
  'reads the digits of %s',
  (numberingSystem) => {
    const format = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false });
    expect(plainDigits(format.format(1234567890))).toBe('1234567890');
  }
);

test('a code keeps its digits and letters from any keyboard', () => {
  expect(bareCode('ｋ７ｍ－Q٢x')).toBe('K7MQ2X');
});
