import { expect, test } from 'vitest';
import { lessonRound } from './lesson';

const scoring = (...scores: number[]) => scores.map((score) => ({ score }));
const costing = (...costs: number[]) => costs.map((cost) => ({ mistake: cost ? { cost } : null }));
const [own, par] = [scoring(100, 100, 100), scoring(900, 500, 2000)];

test('the lesson is the costliest choice, even if another round is further from par', () => {
  expect(lessonRound(costing(200, 400, 0), own, par)).toBe(1);
});

test('with no costly choice, it is the round furthest from par', () => {
  expect(lessonRound(costing(0, 0, 0), own, par)).toBe(2);
});
