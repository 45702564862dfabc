import { expect, test } from 'vitest';
import { viewFor } from '$lib/riskbag/rules/view';
import { drawn, matchOf, played } from '$tests/support/riskbag';
import { makeAutoMove, maySkip, nextAutoMoveAt, skipBots } from './auto-play';
import { suspenseMs } from './pace';

const BOTS = [{ bot: 'careful' }, { bot: 'bold' }];
const NOW = { now: 0, seed: 1 };

test('a skip stops where a person may move, and a second one changes nothing', () => {
  const skipped = skipBots(played(matchOf([{}, ...BOTS], { version: 2 }), [0, 'pass']), NOW);
  expect(skipped).toMatchObject({ phase: 'market', round: 1, waiting: [0, 1, 2] });
  expect(skipBots(skipped, NOW)).toBe(skipped);
});

test('someone who is out skips to the result, but online only if no other person is in', () => {
  const outOf = (seats) => played(matchOf(seats, { version: 2 }, { isTimed: true }), [0, 'quit']);
  expect(skipBots(outOf([{}, ...BOTS]), NOW).phase).toBe('over');
  expect(maySkip(viewFor(outOf([{}, ...BOTS]), 0))).toBe(true);
  expect(maySkip(viewFor(outOf([{}, {}, ...BOTS]), 0))).toBe(false);
});

test('a bot’s first turn takes a second or two', () => {
  const times = Array.from({ length: 41 }, (_, start) => {
    let match = matchOf([{ bot: 'steady' }, {}], { version: 2 });
    for (let seed = start * 100; match.waiting[0] === 0; seed++)
      match = makeAutoMove(match, { now: nextAutoMoveAt(match), seed });
    return match.movedAt;
  });
  const median = times.sort((a, b) => a - b)[20];
  expect(median).toBeGreaterThan(1000);
  expect(median).toBeLessThan(2500);
});

test('a bot waits until a person’s bust has been revealed', () => {
  const bust = ['short', 'short'].reduce(drawn, matchOf([{}, ...BOTS], { version: 2 }));
  expect(nextAutoMoveAt(bust)).toBeGreaterThan(suspenseMs(1));
});
