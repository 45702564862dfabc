import { expect, test } from 'vitest';
import { problem } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { lineUpProblems, newBot } from './line-up';

const person = (name) => ({ id: name, name, bot: null });
const bot = (name) => ({ id: name, name, bot: 'bold' });
const BAD_NAME = problem('room.needsName');
const problemsWith = (...entrants) =>
  lineUpProblems(entrants, (name) => (name === 'Bad' ? BAD_NAME : null));

test('a person and a bot may start, but bots alone may not', () => {
  expect(problemsWith(person('Sam'), bot('Cipher'))).toEqual([]);
  expect(problemsWith(bot('Glitch'), bot('Cipher'))).toEqual([problem('match.onlyBots')]);
});

test('two players may not share a name, in any case', () => {
  expect(problemsWith(person('cipher'), bot('Cipher')).map(explain)).toEqual([
    'Two players are called Cipher. Change one.'
  ]);
});

test('a refused name says whose it is, and why', () => {
  expect(problemsWith(bot('Cipher'), person('Bad'))).toEqual([
    problem('match.badName', { player: 2 }),
    BAD_NAME
  ]);
});

test('a new bot takes a name that nobody has', () => {
  expect(newBot('id', 'bold', [person('cipher'), bot('Glitch')]).name).toBe('Daemon');
});
