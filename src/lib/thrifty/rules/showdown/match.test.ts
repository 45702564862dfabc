import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMatchBot, matchAgainstHouse } from '$lib/thrifty/players/showdown-bots';
import { CHARACTERS, TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { factsOf } from '$lib/thrifty/rules/facts';
import { ageAtHeight } from '$lib/thrifty/rules/field';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { createRound } from '$lib/thrifty/rules/round';
import { newestRules, rulesetById, rulesetOf } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import { createHouse } from '$lib/thrifty/rules/versions/v2/house';
import { refusalOf } from '$tests/support/refusal';
import { playMatch, startMatch, startNextMatchRound } from './match';
import { valueOf } from './power';
import { decidingRound, leaderOf, settleRound, sideOf, SIDES } from './result';
import { recordedSide } from './verify';

const RULES = newestRules('showdown');
const setupOf = (seed, options = {}) => newSetup(seed, { mode: 'showdown', ...options });
const seed = fc.nat();

/** Someone who holds each of these moves for a while, whatever happens. */
const fidgeter = fc
  .array(fc.constantFrom(-1, 0, 1), { minLength: 3, maxLength: 30 })
  .map((moves) => (match, side) => {
    const { length } = (side ? match.rivalInputs : match.inputs).at(-1).moves;
    return moves[Math.floor(length / 25) % moves.length];
  });
const anyMatch = fc
  .tuple(seed, fc.boolean(), fidgeter, fc.option(fidgeter))
  .map(([seed, assist, own, rival]) => {
    const setup = setupOf(seed, { assist, ...(rival && { rival: 'player' }) });
    return playMatch(setup, [own, rival ?? createHouse(setup)]);
  });

test('credits are conserved: all income is spent, lost over the cap or still in the bank', () => {
  const property = fc.property(anyMatch, ({ results }) => {
    for (const side of SIDES) {
      let [kept, spent, lost] = [0, 0, 0];
      for (const round of results.map((result) => sideOf(result, side))) {
        expect(round.bank).toBe(Math.min(5000, kept + 3000));
        expect(round.spent).toBe(round.gear.reduce((sum, { price }) => sum + price, 0));
        expect(round.kept).toBeGreaterThanOrEqual(0);
        lost += kept + 3000 - round.bank;
        spent += round.spent;
        kept = round.kept;
      }
      expect(spent + lost + kept).toBe(15_000);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test('for fixed moves, a side’s bank and gear do not depend on its rival or its seat', () => {
  const property = fc.property(anyMatch, fidgeter, (match, other) => {
    const setup = { ...match.setup, options: { ...match.setup.options, rival: 'player' } };
    const recording = recordedSide(match.inputs);
    const sides = ({ results }, side) => results.map((result) => sideOf(result, side));
    expect(sides(playMatch(setup, [recording, other]), 0)).toEqual(sides(match, 0));
    expect(sides(playMatch(setup, [other, recording]), 1)).toEqual(sides(match, 0));
  });
  fc.assert(property, { numRuns: 30 });
});

test('a replay gives the match that was played, against any rival', () => {
  const property = fc.property(anyMatch, (match) => {
    const again = verifyReplay(encodeReplay(match));
    expect(again.results).toEqual(match.results);
    expect(again.rivalInputs).toEqual(match.rivalInputs);
  });
  fc.assert(property, { numRuns: 30 });
});

test('the deal is the same for both sides, opens within two seconds and changes no credits', () => {
  const property = fc.property(seed, (seed) => {
    const match = startMatch(setupOf(seed));
    for (let round = 1; round <= 5; round++) {
      const { drops, fallClock, rules } = match.round;
      expect(match.rivalRound.drops).toBe(drops);
      const reach = ageAtHeight(match.round, rules.field.catchY - rules.drop.height / 2);
      expect((drops[0].at + reach - fallClock) / 2).toBeLessThanOrEqual(2 * TICKS_PER_SECOND);
      const items = drops.filter(({ kind }) => kind === 'item');
      expect(new Set(items.map(valueOf))).toEqual(new Set(['bargain', 'fair', 'ripOff']));
      for (const drop of drops) expect([undefined, 'multiplier']).toContain(drop.powerUp);
      match.results.push(null);
      if (round < 5) startNextMatchRound(match);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

describe('a round', () => {
  const item = (price, value = price, category = 'shield') => ({ category, price, value });
  function ended(gear, outcome = 'timeout') {
    const round = createRound(RULES, RULES.rounds[0], []);
    gear.forEach((one, slot) => {
      round.slots[slot] = one;
      round.remaining -= one.price;
    });
    return { ...round, outcome };
  }
  const five = (...categories) => categories.map((category) => item(200, 200, category));

  test.each([
    ['more power', [item(900)], [item(800)], { winner: 0, isThrifty: false, score: 4900 }],
    [
      'more power for less',
      [item(800, 1200)],
      [item(900)],
      { winner: 0, isThrifty: true, score: 6200 }
    ],
    ['less power', [item(800)], [item(900)], { winner: 1, isThrifty: false, score: 800 }],
    ['a tie in power', [item(900)], [item(600, 900)], { winner: 1, isThrifty: true, score: 900 }],
    ['a tie in all', [item(900)], [item(900)], { winner: null, isThrifty: false, score: 900 }],
    ['three kinds', five('shield', 'shield', 'shield', 'weapon', 'bonus'), [], { power: 1200 }],
    ['four of a kind', five('shield', 'shield', 'shield', 'shield', 'bonus'), [], { power: 1500 }],
    ['four slots', five('shield', 'shield', 'shield', 'shield'), [], { power: 800 }]
  ])('with %s', (_, own, rival, expected) => {
    expect(settleRound(ended(own), ended(rival), 2)).toMatchObject(expected);
  });

  test('that is bust has no power, and what was spent stays spent', () => {
    const bust = ended([item(1800)], 'bust');
    expect(settleRound(bust, ended([item(50)]), 0)).toMatchObject({
      power: 0,
      spent: 1800,
      winner: 1
    });
    expect(settleRound(bust, ended([item(2000)], 'bust'), 0)).toMatchObject({
      winner: 0,
      isThrifty: false
    });
  });
});

test.each([
  [[0, 0, 0, 0, 1], 0, 3],
  [[1, 0, 0, 0, 1], 0, 3],
  [[0, 0, 0, 1, 1], 1, 4],
  [[0, 1, 0, 1, null], null, -1]
])('rounds won by %j make %s the winner, decided at place %i', (winners, leader, decider) => {
  const results = winners.map((winner, at) => ({ winner, worth: RULES.match.worths[at] }));
  expect(leaderOf(results)).toBe(leader);
  expect(decidingRound(RULES, results)).toBe(decider);
});

test('each character keeps to its habit in most rounds', () => {
  const isTrueToHabit = {
    spender: ({ kept }) => kept < 1000,
    saver: ({ kept }, _, isLast) => (isLast ? kept < 1500 : kept >= 1500),
    reader: ({ kept, bank, spent }, other, isLast) =>
      isLast || (bank - other.bank >= 500 ? spent > other.bank - 500 : kept >= 1500)
  };
  for (const rival of CHARACTERS) {
    const rounds = Array.from({ length: 30 }, (_, seed) =>
      matchAgainstHouse(setupOf(seed, { rival }), 'still').results.map((result, at) =>
        isTrueToHabit[rival](sideOf(result, 1), sideOf(result, 0), at === 4)
      )
    ).flat();
    expect(rounds.filter(Boolean).length / rounds.length, rival).toBeGreaterThan(0.85);
  }
});

test('each rival has boards of its own, and a match against a player can win no prize', () => {
  const rulesets = [undefined, 'reader', 'player'].map((rival) => rulesetOf(setupOf(1, { rival })));
  expect(rulesets.map(({ id, canWinPrize }) => [id, canWinPrize])).toEqual([
    ['v2-showdown', true],
    ['v2-showdown-vsreader', true],
    ['v2-showdown-vsplayer', false]
  ]);
  expect(rulesetById('v2-showdown-vssaver-assist')).toMatchObject({ rival: 'saver', assist: true });
  expect(factsOf(matchAgainstHouse(setupOf(1), 'still')).ruleset).toBe('v2-showdown');
});

describe('a replay is refused', () => {
  const setup = setupOf(3, { rival: 'player' });
  const match = playMatch(setup, [createMatchBot('regular', 1), () => 0]);
  const withRound = (rounds, change) => rounds.with(1, { ...rounds[1], ...change(rounds[1]) });
  const withOptions = (options) => ({
    setup: { ...setup, options: { ...setup.options, ...options } }
  });

  test.each([
    [{ rivalInputs: [] }, /it has 3 of 5 rounds/],
    [
      { rivalInputs: withRound(match.rivalInputs, ({ moves }) => ({ moves: moves.slice(0, 9) })) },
      /stop before round 2/
    ],
    [
      { rivalInputs: withRound(match.rivalInputs, ({ moves }) => ({ moves: [...moves, 0] })) },
      /after round 2/
    ],
    [
      { inputs: withRound(match.inputs, ({ moves }) => ({ moves: [...moves, 0] })) },
      /after round 2/
    ],
    [
      { inputs: withRound(match.inputs, () => ({ actions: [{ tick: 1, kind: 1, target: 0 }] })) },
      /does not allow/
    ],
    [withOptions({ skippedRounds: 1 }), /options are invalid/],
    [
      withOptions({ sponsor: { rate: 5, reward: 'budgetBoost', points: 0 } }),
      /options are invalid/
    ],
    [{ setup: newSetup(3, { rival: 'saver' }) }, /options are invalid/]
  ])('in case %#', (change, message) => {
    expect(refusalOf(() => verifyReplay(encodeReplay({ ...match, ...change })))).toMatch(message);
  });
});
