import { expect, test } from 'vitest';
import { lessonsAt, SLIDE_SECONDS } from './lessons';

test('there are at least six lessons of 30 to 60 s, whose captions can be read in time', () => {
  const lessons = lessonsAt(4);
  expect(new Set(lessons.map(({ id }) => id)).size).toBeGreaterThanOrEqual(6);
  for (const { slides } of lessons) {
    expect(Math.abs(slides.length * SLIDE_SECONDS - 45)).toBeLessThanOrEqual(15);
    for (const { caption } of slides)
      expect(caption.split(' ').length / SLIDE_SECONDS).toBeLessThanOrEqual(3);
  }
});

test('a lesson’s figures follow the player’s rate', () => {
  const captions = (rate) =>
    lessonsAt(rate)[0]
      .slides.map(({ caption }) => caption)
      .join(' ');
  expect(captions(5)).toContain('5% a year, €1,000 gains €647 in its first ten years');
  expect(captions(0)).toContain('at 20 gives you €54,000. Starting at 40 gives you €30,000');
});
