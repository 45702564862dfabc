import { describe, expect, test } from 'vitest';
import { createBot } from '$lib/thrifty/players/bots';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { deal } from '$lib/thrifty/rules/versions/v1/deal';
import { playGame } from '$lib/thrifty/rules/game';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { copyRound, createRound } from '$lib/thrifty/rules/round';
import { gameScore, resultOf } from '$lib/thrifty/rules/score';
import { newSetup } from '$lib/thrifty/rules/setup';
import { step } from '$lib/thrifty/rules/step';
import { CLASSIC, item, powerUp, px, roundOf } from '$tests/support/rounds';
import { parGame } from './par';
import { reviewRound } from './review';
import { bestPlaythrough, playThrough } from './search';

const search = (round) => bestPlaythrough(round, playThrough(round, []));

/** Tries all three moves on every tick. Only states that are exactly alike are merged. */
function exhaustiveBest(start) {
  let best = -Infinity;
  let states = [start];
  while (states.length > 0) {
    const next = new Map();
    for (const state of states) {
      for (const move of [-1, 0, 1]) {
        const round = copyRound(state);
        step(round, move);
        const bought = round.slots.map((gear) => gear && gear.category[0] + gear.value);
        if (round.outcome) best = Math.max(best, resultOf(round, round.outcome).score);
        else next.set(`${round.catcherX} ${round.remaining} ${round.falling} ${bought}`, round);
      }
    }
    states = [...next.values()];
  }
  return best;
}

describe('the search', () => {
  // The real rules in miniature: a catcher with 15 places to stand, and about ten items.
  const rules = {
    ...CLASSIC,
    leadTicks: 0,
    catcher: { ...CLASSIC.catcher, crossingTicks: 14 },
    comboNeeds: { ...CLASSIC.comboNeeds, seconds: 1 }
  };
  const spec = { name: '', budget: 3500, ticks: 100, fall: px(18), gap: 6, powerUpShare: 0 };

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
    'equals exhaustive search on small deal %i',
    (seed) => {
      const round = createRound(rules, spec, deal(rules, spec, seed));
      expect(search(round).result.score).toBe(exhaustiveBest(round));
    }
  );

  test('takes a Budget Drain when it makes the budget come out exactly', () => {
    const drain = powerUp('budgetDrain', { x: px(380) });
    const round = roundOf([item(100), item(100), item(100), item(100), drain, item(100)], {
      budget: 800
    });
    expect(search(round).result).toMatchObject({ remaining: 0, outcome: 'cleared' });
  });

  test('fetches a Multiplier, and dodges a Point Drain', () => {
    const extras = [powerUp('pointDrain'), powerUp('multiplier', { x: px(400) })];
    const round = roundOf([item(100), item(100), item(100), item(100), ...extras, item(500)]);
    const { result } = search(round);
    expect([result.pointDrains, result.slots[4].value]).toEqual([0, 1000]);
  });
});

describe('par', () => {
  const sponsor = { rate: 25, reward: 'points', points: 500 };
  test.each([{}, { assist: true, mirror: true }, { sponsor, skippedRounds: 3 }])(
    'is a real replay that beats the expert bot in no fewer points a round, with %j',
    (options) => {
      const setup = newSetup(7, options);
      const par = parGame(setup);
      const expert = playGame(setup, createBot('expert', 7));
      expect(verifyReplay(encodeReplay(par)).results).toEqual(par.results);
      expert.results.forEach(({ score }, at) =>
        expect(par.results[at].score).toBeGreaterThanOrEqual(score)
      );
      expect(gameScore(par.results)).toBeGreaterThan(gameScore(expert.results));
    },
    30_000
  );
});

describe('a review', () => {
  const setup = newSetup(3, { skippedRounds: 4 });
  const par = parGame(setup);

  test('marks what each took, and names a choice that was really made', () => {
    for (const bot of ['still', 'novice', 'regular']) {
      const game = playGame(setup, createBot(bot, 3));
      const { drops, mistake } = reviewRound(game, par, 0);
      const prices = (by) =>
        drops
          .filter((reviewed) => reviewed[by] && reviewed.drop.kind === 'item')
          .map(({ drop }) => drop.price);
      const bought = ({ results }) => results[0].slots.map(({ price }) => price);
      expect(prices('byPar')).toEqual(bought(par));
      expect(prices('byPlayer').slice(0, bought(game).length)).toEqual(bought(game));
      expect(drops.find(({ drop }) => drop === mistake.drop).byPlayer).toBe(
        mistake.choice !== 'missed'
      );
      expect(mistake.cost).toBeGreaterThan(0);
      expect(mistake.cost).toBeLessThanOrEqual(par.results[0].score - game.results[0].score);
    }
  });

  test('blames the one catch that spoilt a run which was par until then', () => {
    const { moves } = par.inputs[0];
    const last = reviewRound(par, par, 0).drops.at(-1).drop;
    const away = last.x > px(240) ? -1 : 1;
    let tick = 0;
    const game = playGame(setup, () => (tick < moves.length - 25 ? moves[tick++] : away));
    expect(game.results[0].slots.slice(0, 4)).toEqual(par.results[0].slots.slice(0, 4));
    expect(reviewRound(game, par, 0).mistake).toMatchObject({ drop: last, choice: 'missed' });
  });

  test('finds no fault in par', () => {
    expect(reviewRound(par, parGame(setup, par), 0).mistake).toBeNull();
  });
});
