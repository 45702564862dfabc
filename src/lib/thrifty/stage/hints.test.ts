import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../players/bots';
import { combosMet } from '../rules/combos';
import { dropY } from '../rules/field';
import { startGame } from '../rules/game';
import { gearOf } from '../rules/round';
import { newestRules } from '../rules/ruleset';
import { newSetup } from '../rules/setup';
import { stageWords } from '../ui/play/stage-words';
import { formatNumber } from '$lib/core/format';
import { px } from '$tests/support/rounds';
import { GameRunner } from './game-runner';
import { Hints } from './hints';

const words = stageWords(newestRules('classic'));

/** Plays a whole game, and returns the hints that it used up. */
function play(seed, seen, player, inspect) {
  const runner = new GameRunner(startGame(newSetup(seed)), player, true);
  const hints = new Hints(seen);
  while (runner.isRunning) {
    runner.tick();
    hints.advance(runner, 1 / 60, words);
    inspect(hints, runner.game);
  }
  return runner.cues.filter(({ type }) => type === 'hinted').map(({ hint }) => hint);
}

test('each hint shows once, is true, and has its row to itself', () => {
  let combos = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const items = new Set();
    const used = play(seed, [], createBot('novice', seed), ({ onItem }, { round }) => {
      if (!onItem) return;
      const { name, item, text } = onItem;
      items.add(`${name} ${item.at}`);
      const others = round.falling.map((at) => round.drops[at]).filter((drop) => drop !== item);
      for (const other of others)
        expect(Math.abs(dropY(round, other) - dropY(round, item))).toBeGreaterThan(px(95));
      expect(item.price).toBeLessThanOrEqual(round.remaining);
      if (name === 'price') return expect(text).toContain(formatNumber(round.remaining));
      const remaining = round.remaining - item.price;
      const facts = {
        budget: round.spec.budget,
        remaining,
        seconds: 0,
        slots: [...gearOf(round), item]
      };
      const named = /for the (\w+)/.exec(text)[1].toLowerCase();
      expect(combosMet(round.rules, facts)).toContain(named);
    });
    expect(used).toEqual(expect.arrayContaining(['move', 'price']));
    expect(new Set(used).size).toBe(used.length);
    expect(items.size).toBe(used.length - 1);
    combos += Number(used.includes('combo'));
  });
  fc.assert(property, { numRuns: 30 });
  expect(combos).toBeGreaterThan(20);
});

test('the hint for moving goes with the first move', () => {
  const waitThenMove = ({ inputs }) => Number(inputs[0].moves.length > 400);
  play(1, [], waitThenMove, ({ showsMove }, { inputs }) =>
    expect(showsMove).toBe(!inputs[0].moves.includes(1))
  );
});

test('a player who has seen the hints gets none', () => {
  const used = play(
    1,
    ['move', 'price', 'combo'],
    () => 0,
    (hints) => expect(hints.showsMove || hints.onItem).toBeFalsy()
  );
  expect(used).toEqual([]);
});
