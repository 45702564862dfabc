import { expect, test } from 'vitest';
import { item, powerUp } from '$tests/support/rounds';
import { budgetLevel } from './budget-level';
import { momentsBetween } from './moments';
import { soundsFor } from './sounds';

const status = (more = {}) => ({
  phase: 'play',
  round: 2,
  budget: 4000,
  remaining: 4000,
  clock: 20,
  lowTime: false,
  countdown: 0,
  slots: Array(5).fill(null),
  ...more
});
const after = (changes, ...cues) => momentsBetween(status(), status(changes), cues);
const bought = (price) => ({ type: 'bought', drop: item(price) });
const ended = (outcome, combos = []) => ({
  type: 'roundEnded',
  result: { outcome, combos, slots: [] }
});

test.each([
  [2050, 'good'],
  [2000, 'fair'],
  [800, 'fair'],
  [750, 'low'],
  [400, 'alert'],
  [200, 'critical']
])('%i of 4,000 is %s', (remaining, level) => {
  expect(budgetLevel({ remaining, budget: 4000 })).toBe(level);
});

test('a catch is judged against an even share of the budget', () => {
  expect([300, 700, 1200].flatMap((price) => after({}, bought(price)))).toEqual([
    'cheap',
    'fair',
    'dear'
  ]);
});

test('warnings come once, and outrank remarks', () => {
  const low = { remaining: 400, slots: [1, 1, 1, 1, null] };
  expect(after(low, bought(1200))).toEqual(['dear', 'oneSlotLeft', 'lowBudget', 'budgetAlert']);
  expect(momentsBetween(status(low), status({ ...low, clock: 19 }), [])).toEqual([]);
});

test('the clock ticks once a second for the last five', () => {
  const clocks = [5, 4.9, 4.8, 4, 3.9].map((clock) => status({ clock, lowTime: clock < 5 }));
  const moments = clocks.slice(1).map((now, at) => momentsBetween(clocks[at], now, []));
  expect(moments).toEqual([['lowTime', 'tick'], [], [], ['tick']]);
});

test('near misses and a last-second clear each have a moment, with a sound of its own', () => {
  const lastSecond = { type: 'roundEnded', result: { ...ended('cleared').result, seconds: 2 } };
  const cues = [true, false].map((isDodge) => ({ type: 'nearMiss', isDodge }));
  expect(after({}, ...cues, lastSecond)).toEqual(['dodged', 'justMissed', 'justInTime', 'cleared']);
  const sounds = ['dodged', 'justMissed', 'oneSlotLeft', 'justInTime', 'bust'].map((moment) =>
    JSON.stringify(soundsFor([], [moment]))
  );
  expect(new Set([...sounds, '[]']).size).toBe(6);
});

test('power-ups and endings each have their moment', () => {
  const cues = [
    ...['hint', 'slotLock'].map((kind) => ({ type: 'poweredUp', drop: powerUp(kind) })),
    ...[ended('cleared'), ended('cleared', ['perfect']), ended('bust'), ended('timeout')]
  ];
  expect(after({}, ...cues)).toEqual([
    'goodPowerUp',
    'badPowerUp',
    'cleared',
    'perfect',
    'bust',
    'timeout'
  ]);
});
