import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '$lib/thrifty/players/bots';
import { parGame } from '$lib/thrifty/players/coach/par';
import { botRecord } from '$tests/support/records';
import { catchNext, item, powerUp, px, roundOf, wait, walkPath } from '$tests/support/rounds';
import { refusalOf } from '$tests/support/refusal';
import { boardFrom } from '../boards/board';
import { ACTIONS } from './actions';
import { MODES } from './constants';
import { encodeReplay } from './replay/encode';
import { meritOf, newestRules } from './ruleset';
import { deal } from './versions/v1/deal';
import { openRound, playGame } from './game';
import { verifyReplay } from './replay/verify';
import { gameScore, resultOf } from './score';
import { newSetup } from './setup';
import { step } from './step';

const itemsOf = (mode, seed, index = 0) =>
  openRound(newSetup(seed, { mode }), index).drops.filter(({ kind }) => kind === 'item');

// Showdown has rules, bots and tests of its own.
describe.each(MODES.filter((mode) => mode !== 'showdown'))('%s', (mode) => {
  const rules = newestRules(mode);

  test('deals only rounds that can be cleared, with no three of a category in a row', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...rules.rounds.slice(0, 20)), (seed, spec) => {
        const drops = deal(rules, spec, seed);
        expect(walkPath(rules, spec, drops)).toBe('cleared');
        const letters = drops.flatMap(({ category }) => category?.[0] ?? []).join('');
        expect(letters).not.toMatch(/(.)\1\1/);
      }),
      { numRuns: 60 }
    );
  });

  test('has bots in order of skill, whose replays verify, and a par that the expert never beats', () => {
    const seeds = Array.from({ length: mode === 'eco' ? 24 : 8 }, (_, at) => at + 1);
    const totals = ['still', 'novice', 'expert'].map((bot) =>
      seeds.reduce((sum, seed) => {
        const game = playGame(newSetup(seed, { mode }), createBot(bot, seed));
        expect(verifyReplay(encodeReplay(game)).results).toEqual(game.results);
        return sum + meritOf(rules, gameScore(game.results));
      }, 0)
    );
    expect(totals[0]).toBeLessThan(totals[1]);
    expect(totals[1]).toBeLessThan(totals[2]);

    const setup = newSetup(2, { mode, skippedRounds: mode === 'eco' ? 0 : 3, roundLimit: 1 });
    const [par, expert] = [
      verifyReplay(encodeReplay(parGame(setup))),
      playGame(setup, createBot('expert', 2))
    ];
    expect(par.results[0].outcome).toBe('cleared');
    expect(meritOf(rules, par.results[0].score - expert.results[0].score)).toBeGreaterThanOrEqual(
      0
    );
  }, 30_000);
});

test.each([
  ['premium', 5000],
  ['pistol', 250],
  ['perfect', 3500]
])('%s plants a way through when chance gives none', (mode, budget) => {
  const rules = newestRules(mode);
  // Barely time for the planted items to land.
  const spec = { ...rules.rounds[4], budget, ticks: 460, powerUpShare: 0 };
  for (let seed = 0; seed < 60; seed++) {
    const drops = deal(rules, spec, seed);
    expect(walkPath(rules, spec, drops)).toBe('cleared');
    expect(drops.map(({ category }) => category[0]).join('')).not.toMatch(/(.)\1\1/);
  }
});

test('Pistol Only has no weapons or premiums, and 60% of the budgets', () => {
  expect(newestRules('pistol').rounds.map(({ budget }) => budget)).toEqual([
    2700, 2400, 2100, 1800, 1500
  ]);
  expect(new Set(itemsOf('pistol', 1).map(({ category }) => category))).toEqual(
    new Set(['shield', 'utility', 'bonus'])
  );
});

test('Premium Rush has nothing under 1,000, and budgets from 8,000 to 6,000', () => {
  expect(newestRules('premium').rounds.map(({ budget }) => budget)).toEqual([
    8000, 7500, 7000, 6500, 6000
  ]);
  const prices = [1, 2, 3].flatMap((seed) => itemsOf('premium', seed)).map(({ price }) => price);
  expect(Math.min(...prices)).toBe(1000);
});

describe('Eco Speed Run', () => {
  test('is one round at round 3’s settings, costing credits spent and 50 a second', () => {
    expect(newestRules('eco').rounds).toEqual([
      { ...newestRules('classic').rounds[2], name: 'Speed Run' }
    ]);
    const round = roundOf(
      [powerUp('budgetBoost'), ...Array(5).fill(item(200))],
      {},
      newestRules('eco')
    );
    catchNext(round, 6);
    expect(resultOf(round, round.outcome)).toMatchObject({
      seconds: 21,
      score: 1000 + 5 * 50,
      combos: []
    });
  });

  test('ranks the lowest first, and a failed run nowhere', () => {
    const runs = ['still', 'novice', 'expert'].flatMap((bot) =>
      [1, 2, 3, 4].map((seed) => botRecord(bot, seed, {}, { mode: 'eco' }).run)
    );
    const cleared = runs.filter(({ outcomes }) => outcomes === 'c').map(({ score }) => score);
    const scope = { eventId: 'none', ruleset: 'v1-eco', origin: 'fresh' };
    const { rows } = boardFrom(runs, {
      scope,
      period: 'all',
      calendar: { timeZone: 'UTC', dayStartsAt: 0 },
      now: 0,
      limit: 99
    });
    expect(cleared.length).toBeLessThan(runs.length);
    expect(rows.map(({ run }) => run.score)).toEqual(cleared.sort((a, b) => a - b));
  });
});

test.each([
  [1000, 'cleared', expect.any(Number)],
  [1050, 'timeout', 500]
])(
  'Perfect Efficiency scores five items of 200 on a budget of %i as %s',
  (budget, outcome, score) => {
    const round = roundOf(Array(5).fill(item(200)), { budget }, newestRules('perfect'));
    catchNext(round, 5);
    expect(resultOf(round, round.outcome)).toMatchObject({ outcome, score });
  }
);

describe('Survival', () => {
  test('tightens after round 5, down to its floors, for 99 rounds', () => {
    const { rounds } = newestRules('survival');
    const figures = (number) =>
      (({ budget, ticks, fall }) => [budget, ticks / 60, fall / px(1)])(rounds[number - 1]);
    expect(rounds.slice(0, 5)).toEqual(newestRules('classic').rounds);
    expect([6, 12, 15, 99].map(figures)).toEqual([
      [2400, 21, 8.5],
      [1800, 15, 11.5],
      [1500, 15, 12],
      [1500, 15, 12]
    ]);
    expect(rounds).toHaveLength(99);
  });

  test('ends at the first failure, and a replay cannot go on or stop short', () => {
    const game = playGame(newSetup(1, { mode: 'survival' }), createBot('regular', 1));
    expect(game.results.map(({ outcome }) => outcome[0]).join('')).toMatch(/^c+[bt]$/);
    const withRounds = (inputs) => () => verifyReplay(encodeReplay({ ...game, inputs }));
    expect(refusalOf(withRounds([...game.inputs, game.inputs[0]]))).toContain(
      'rounds after the game has ended'
    );
    expect(refusalOf(withRounds(game.inputs.slice(0, -1)))).toContain('its moves stop');
  });
});

describe('Co-op', () => {
  const holding = (drops, spec) => {
    const round = roundOf(drops, spec, newestRules('coop'));
    expect(catchNext(round)).toMatchObject([{ type: 'held' }]);
    return round;
  };
  const say = (round, kind) => step(round, { move: 0, kind, target: 0 });

  test('buys a catch after 1.5 s of silence, and lets other items by meanwhile', () => {
    const round = holding([item(200), item(300), item(400)]);
    expect(wait(round, 89)).toEqual([]);
    expect(wait(round, 1)).toMatchObject([{ type: 'bought', drop: { price: 200 } }]);
    expect(round.remaining).toBe(3300);
  });

  test('buys at once on approval, even into a bust', () => {
    const round = holding([item(1500)], { budget: 1000 });
    say(round, ACTIONS.approve);
    expect(round.outcome).toBe('bust');
  });

  test('takes a second for a rejection, and nothing else', () => {
    const round = holding([item(1500)], { budget: 1000 });
    const { ticksLeft } = round;
    say(round, ACTIONS.reject);
    expect(round).toMatchObject({
      held: null,
      remaining: 1000,
      outcome: null,
      ticksLeft: ticksLeft - 61
    });
  });

  test.each([
    [ACTIONS.reject, 0],
    [undefined, 1]
  ])('in the last second, ends the round on time (%s)', (kind, bought) => {
    const round = Object.assign(holding([item(200)]), { ticksLeft: 30 });
    say(round, kind);
    wait(round, 29);
    expect([round.outcome, round.ticksLeft, round.slots.filter(Boolean).length]).toEqual([
      'timeout',
      0,
      bought
    ]);
  });
});
