import { expect, test } from 'vitest';
import { catchNext, item, roundOf } from '$tests/support/rounds';
import { lastSlotAdvice, newsOfCatch } from './catch-news';
import { newestRules } from './rules/ruleset';
import { stageWords } from './ui/play/stage-words';

const words = stageWords(newestRules('classic'));

function catching(...items) {
  const round = roundOf(
    items.map(([category, price]) => item(price, { category })),
    { budget: 4000 }
  );
  return items.map(() => {
    const [{ slot }] = catchNext(round);
    return { ...newsOfCatch(round, slot, words), advice: lastSlotAdvice(round, words) };
  });
}

test('each catch says which combo it brought nearer, and which it ended', () => {
  expect(
    catching(['weapon', 1500], ['shield', 600], ['utility', 400], ['utility', 300], ['bonus', 0])
  ).toEqual([
    { gain: 'Balanced: 1 of 3' },
    { gain: 'Balanced: 2 of 3', loss: 'Thrifty is lost' },
    { gain: 'Balanced ×1.2!', loss: 'Specialist is lost' },
    { advice: 'Exactly 1,200 makes Perfect ×2.' },
    {}
  ]);
});

test('one kind again and again counts toward Specialist', () => {
  const news = catching(...Array(4).fill(['utility', 200]));
  expect(news.slice(1).map(({ gain }) => gain)).toEqual([
    'Specialist: 2 of 4',
    'Specialist: 3 of 4',
    'Specialist ×1.5!'
  ]);
  expect(news[3].advice).toBe('Spend 3,200 or less.');
});

test('with nothing left, the last slot asks for a free item', () => {
  expect(catching(...Array(4).fill(['weapon', 1000]))[3].advice).toBe('Only a free item will do.');
});
