import { expect, test } from 'vitest';
import { newSetup } from '$lib/thrifty/rules/setup';
import { item, px, roundOf, wait } from '$tests/support/rounds';
import { playGame } from '../rules/game';
import { gameScore } from '../rules/score';
import { step } from '../rules/step';
import { BOT_NAMES, createBot, SKILLS } from './bots';
import { viewOf } from './view';

test('each bot outscores the one before it', () => {
  const totals = BOT_NAMES.map((bot) => {
    const games = Array.from({ length: 25 }, (_, seed) =>
      playGame(newSetup(seed), createBot(bot, seed))
    );
    return games.reduce((sum, game) => sum + gameScore(game.results), 0);
  });
  for (let at = 1; at < totals.length; at++)
    expect(totals[at]).toBeGreaterThan(totals[at - 1] * 1.1);
});

test('a view holds no hidden value and no drop that is yet to come', () => {
  const round = roundOf([item(300, { value: 7777 }), item(8888)]);
  wait(round, 10);
  expect(viewOf(round).drops).toMatchObject([{ price: 300 }]);
  expect(JSON.stringify({ ...viewOf(round), rules: null })).not.toMatch(/7777|8888/);
});

test.each(Object.keys(SKILLS))('%s goes for a bargain, but only after its delay', (name) => {
  const round = roundOf([item(50, { x: px(420) })]);
  const bot = createBot(name, 1);
  const moves = Array.from({ length: 150 }, () => {
    const move = bot({ round, setup: newSetup(1) });
    step(round, move);
    return move;
  });
  expect(moves.findIndex(Boolean)).toBeGreaterThanOrEqual(SKILLS[name].delay);
  expect(round.slots[0].price).toBe(50);
});
