import { expect, test } from 'vitest';
import { lessonsAt, SCENE_SECONDS } from './lessons';

test('there are at least six lessons of 30 to 60 s, whose captions can be read in time', () => {
  const lessons = lessonsAt(4);
  expect(new Set(lessons.map(({ id }) => id)).size).toBeGreaterThanOrEqual(6);
  for (const { scenes } of lessons) {
    expect(Math.abs(scenes.length * SCENE_SECONDS - 45)).toBeLessThanOrEqual(15);
    for (const { say } of scenes)
      expect(say.split(' ').length / SCENE_SECONDS).toBeLessThanOrEqual(3);
  }
});

test('a lesson’s figures follow the player’s rate', () => {
  const captions = (rate) =>
    lessonsAt(rate)[0]
      .scenes.map(({ say }) => say)
      .join(' ');
  expect(captions(5)).toContain('5% a year, €1,000 gains €647 in its first ten years');
  expect(captions(0)).toContain('you reach €54,000; at 40, €30,000');
});
