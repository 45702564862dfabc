import { expect, test } from 'vitest';
import { newSetup } from '$lib/thrifty/rules/setup';
import { mostToKeep } from '$lib/thrifty/rules/showdown/power';
import { leaderOf } from '$lib/thrifty/rules/showdown/result';
import { habitOf, matchAgainstHouse, matchOfPlans } from './showdown-bots';

// A quick guard on a few fixed seeds. docs/figures.md has the balance over a thousand.
const SETUPS = Array.from({ length: 45 }, (_, at) => newSetup(at + 1, { mode: 'showdown' }));
const shareLedBy = (side, matches) =>
  matches.filter(({ results }) => leaderOf(results) === side).length / matches.length;

test.each([
  ['still', 0, 0.15],
  ['novice', 0.2, 0.5],
  ['expert', 0.7, 0.98]
])('%s beats the house in %d to %d of its matches', (bot, least, most) => {
  const share = shareLedBy(
    0,
    SETUPS.map((setup) => matchAgainstHouse(setup, bot))
  );
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});

test.each([
  ['spending', habitOf('spender')],
  ['saving', ({ round }) => mostToKeep(round.rules)]
])('always %s loses to reading the other bank', (_, plan) => {
  const matches = SETUPS.slice(0, 24).map((setup) => matchOfPlans(setup, plan, habitOf('reader')));
  expect(shareLedBy(0, matches)).toBeLessThan(shareLedBy(1, matches));
});
