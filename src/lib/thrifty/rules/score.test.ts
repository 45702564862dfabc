import { describe, expect, test } from 'vitest';
import cases from '$tests/cases/scores.json';
import { CLASSIC } from '$tests/support/rounds';
import { combosInReach } from './combos';
import { rankOf } from './rank';
import { gameScore, scoreLines, scoreRound } from './score';
import { nearestMiss } from './near-miss';

const factsOf = ({ categories, itemValue, ...facts }) => ({
  ...facts,
  slots: categories.map((category, at) => ({ category, price: 0, value: at ? 0 : itemValue }))
});
const named = (name) => factsOf(cases.find((row) => row.case === name));

test.each(cases)('scores the case "$case"', ({ score, ...row }) => {
  expect(scoreRound(CLASSIC, factsOf(row)).score).toBe(score);
});

test('the sum is told line by line', () => {
  expect(
    scoreLines(CLASSIC, named('three combos')).map(({ kind, total }) => [kind, total])
  ).toEqual([
    ['clear', 500],
    ['values', 2485],
    ['credits', 8285],
    ['seconds', 8855],
    ['specialist', 13282],
    ['speed', 17267],
    ['thrifty', 24174],
    ['thriftyBonus', 24374]
  ]);
});

test('the game score is held at 0 after each round, not only at the end', () => {
  expect(gameScore([{ score: -500 }, { score: 300 }, { score: -500 }, { score: 100 }])).toBe(100);
});

test.each([
  [0, 'F', 0, { grade: 'D', points: 15000 }],
  [14999, 'F', 0, { grade: 'D', points: 1 }],
  [15000, 'D', 0, { grade: 'C', points: 5000 }],
  [20000, 'C', 0, { grade: 'B', points: 5000 }],
  [25000, 'B', 0, { grade: 'A', points: 5000 }],
  [30000, 'A', 0, { grade: 'S', points: 5000 }],
  [35000, 'S', 0, { grade: null, points: 10000 }],
  [45000, 'S', 1, { grade: null, points: 10000 }],
  [64999, 'S', 2, { grade: null, points: 1 }],
  [65000, 'S', 3, null]
])('%i points rank %s with %i stars', (score, grade, stars, next) => {
  expect(rankOf(CLASSIC.ranks, score)).toMatchObject({ grade, stars, next });
});

describe('combos in reach', () => {
  const reach = (categories, remaining, seconds) =>
    combosInReach(CLASSIC, {
      budget: 4000,
      remaining,
      seconds,
      slots: categories.map((category) => ({ category }))
    });

  test('all five at the start', () => expect(reach([], 4000, 28)).toHaveLength(5));

  test('each goes out when it can no longer be had', () => {
    expect(reach(['weapon', 'shield', 'bonus'], 1950, 14)).toEqual(['perfect', 'balanced']);
    expect(reach(Array(4).fill('shield'), 2000, 15)).toEqual(['specialist', 'speed', 'thrifty']);
  });
});

test('the nearest miss comes from a cleared round', () => {
  const results = ['bust', 'no combo', 'just under half'].map((name) =>
    scoreRound(CLASSIC, named(name))
  );
  expect(nearestMiss(CLASSIC, results)).toEqual({ combo: 'thrifty', round: 2, gap: 50 });
  expect(nearestMiss(CLASSIC, results.slice(0, 1))).toBeNull();
});
