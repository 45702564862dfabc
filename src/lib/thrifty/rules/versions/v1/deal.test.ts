import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATEGORIES, PACE, POWER_UPS } from '$lib/thrifty/rules/constants';
import { newSetup } from '$lib/thrifty/rules/setup';
import { fidgeter, px, walkPath } from '$tests/support/rounds';
import { CLASSIC } from '$tests/support/rounds';
import { deal } from './deal';
import { dropY } from '$lib/thrifty/rules/field';
import { playTick, startGame } from '$lib/thrifty/rules/game';

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const specs = fc.constantFrom(...CLASSIC.rounds);
const tightSpecs = fc
  .tuple(specs, fc.integer({ min: 0, max: 30 }))
  .map(([spec, steps]) => ({ ...spec, budget: steps * 50 }));
const itemsOf = (drops) => drops.filter((drop) => drop.kind === 'item');

test('every dealt round can be cleared, however tight the budget', () => {
  const property = fc.property(fc.oneof(specs, tightSpecs), seeds, (spec, seed) => {
    expect(walkPath(CLASSIC, spec, deal(CLASSIC, spec, seed))).toBe('cleared');
  });
  fc.assert(property, { numRuns: 1500 });
});

test('every deal keeps to the rules of the deal', () => {
  const property = fc.property(fc.oneof(specs, tightSpecs), seeds, (spec, seed) => {
    const drops = deal(CLASSIC, spec, seed);
    const kinds = drops.map((drop) => drop.kind).join();
    const items = itemsOf(drops);
    expect(kinds).not.toContain('powerUp,powerUp');
    expect(items.map((item) => item.category).join()).not.toMatch(/\b(\w+),\1,\1\b/);
    expect(drops.filter((drop) => drop.powerUp === 'timeFreeze').length).toBeLessThan(2);
    expect(drops.filter((drop) => drop.powerUp && drop.at < 180 * PACE.normal)).toEqual([]);
    expect(drops.filter(({ x }) => x < px(48) || x > px(432))).toEqual([]);
    const mispriced = items.filter(({ category, price, value }) => {
      const { minPrice, maxPrice, valueTenths } = CLASSIC.categories[category];
      const [low, high] = [8, 12].map((tenths) => Math.floor((price * valueTenths * tenths) / 100));
      return (
        price % 50 !== 0 || price < minPrice || price > maxPrice || value < low || value > high
      );
    });
    expect(mispriced).toEqual([]);
  });
  fc.assert(property, { numRuns: 1500 });
});

describe.each(CLASSIC.rounds)('over 4,000 deals of $name', (spec) => {
  const drops = Array.from({ length: 4000 }, (_, seed) => deal(CLASSIC, spec, seed))
    .flat()
    .filter((drop) => drop.at < spec.ticks * PACE.normal);
  const items = itemsOf(drops);
  const offBy = (list, matches, percent) =>
    Math.abs((100 * list.filter(matches).length) / list.length - percent);

  test('the categories have their shares', () => {
    for (const category of CATEGORIES) {
      const { share } = CLASSIC.categories[category];
      expect(offBy(items, (item) => item.category === category, share)).toBeLessThan(1);
    }
  });

  test('power-ups have their share after the opening, and their weights', () => {
    const later = drops.filter((drop) => drop.at >= 180 * PACE.normal);
    expect(offBy(later, (drop) => drop.powerUp, spec.powerUpShare)).toBeLessThan(0.5);
    const powerUps = drops.filter((drop) => drop.powerUp);
    for (const kind of POWER_UPS) {
      const { weight } = CLASSIC.powerUps[kind];
      expect(offBy(powerUps, (drop) => drop.powerUp === kind, weight)).toBeLessThan(1);
    }
  });

  test('prices are uniform', () => {
    const utilities = items.filter((item) => item.category === 'utility');
    for (let price = 200; price <= 600; price += 50) {
      expect(offBy(utilities, (item) => item.price === price, 100 / 9)).toBeLessThan(1);
    }
  });
});

test('whatever the player does, drops keep their spacing and never run out or overlap', () => {
  const property = fc.property(seeds, fc.nat(4), (seed, skippedRounds) => {
    const game = startGame(newSetup(seed, { skippedRounds }));
    const { round } = game;
    const dealt = structuredClone(round.drops);
    const player = fidgeter(seed);
    let closest = Infinity;
    while (!round.outcome) {
      playTick(game, player());
      const heights = round.falling.map((index) => dropY(round, round.drops[index]));
      closest = Math.min(closest, ...heights.slice(1).map((y, at) => heights[at] - y));
    }
    expect(closest).toBeGreaterThan(CLASSIC.drop.height);
    expect(round.drops).toEqual(dealt);
    expect(dealt.at(-1).at + round.spec.gap * 2).toBeGreaterThan((round.spec.ticks + 180) * 3);
  });
  fc.assert(property);
});
