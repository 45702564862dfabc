import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchNext, CENTRE, item, powerUp, px, roundOf, wait } from '$tests/support/rounds';
import { dropY, touchesCatcher } from './field';
import { startGame } from './game';
import { findTouching } from './grid';
import { newSetup } from './setup';

test('the catcher crosses the field in 1.5 s and stops at the edges', () => {
  const round = roundOf([]);
  wait(round, 100, -1);
  expect(round.catcherX).toBe(px(44));
  wait(round, 89, 1);
  expect(round.catcherX).toBeLessThan(px(436));
  wait(round, 1, 1);
  expect(round.catcherX).toBe(px(436));
  wait(round, 5, 1);
  expect(round.catcherX).toBe(px(436));
});

test('in the lead-in the catcher moves, but nothing falls and the clock waits', () => {
  const { round } = startGame(newSetup(1));
  wait(round, round.leadTicks, 1);
  expect(round.catcherX).toBeGreaterThan(CENTRE);
  expect(round).toMatchObject({ ticksLeft: 1800, falling: [] });
});

test('five items fill P1 to P5 and clear the round', () => {
  const round = roundOf([100, 200, 300, 400, 500, 600].map((price) => item(price)));
  wait(round, 2000);
  expect(round.slots.map((gear) => gear.price)).toEqual([100, 200, 300, 400, 500]);
  expect(round).toMatchObject({ outcome: 'cleared', remaining: 2000 });
});

test('exactly the credits left is affordable, and anything more is a bust at once', () => {
  const round = roundOf([item(3500), item(0), item(50), item(0)]);
  catchNext(round, 2);
  expect(round).toMatchObject({ outcome: null, remaining: 0 });
  expect(catchNext(round)[0].type).toBe('overspent');
  expect(round).toMatchObject({ outcome: 'bust', remaining: 0 });
  expect(wait(round, 200)).toEqual([]);
});

test('the round times out on its last tick', () => {
  const round = roundOf([]);
  wait(round, 26 * 60 - 1);
  expect(round.outcome).toBeNull();
  wait(round, 1);
  expect(round.outcome).toBe('timeout');
});

test.each([
  ['an affordable item', (x) => item(100, { x }), 44 + 33.6],
  ['an item that would bust', (x) => item(9000, { x }), 44 + 30],
  ['a good power-up', (x) => powerUp('hint', { x }), 44 + 44.8],
  ['a bad power-up', (x) => powerUp('pointDrain', { x }), 44 + 40]
])('the reach for %s', (_, dropAt, reach) => {
  expect(wait(roundOf([dropAt(CENTRE + px(reach) - 1)]), 200)).toHaveLength(1);
  expect(wait(roundOf([dropAt(CENTRE + px(reach))]), 200)).toHaveLength(0);
});

test('a drop that has passed the top edge is not caught by the side', () => {
  const round = roundOf([item(100, { x: CENTRE + px(80) })]);
  while (dropY(round, round.drops[0]) <= round.rules.field.catchY) wait(round, 1);
  expect(wait(round, 30, 1)).toEqual([]);
});

test('a drop eases in to the speed of its round', () => {
  const round = roundOf([item(100)]);
  const speeds = Array.from({ length: 40 }, () => {
    const before = dropY(round, round.drops[0]);
    wait(round, 1);
    return dropY(round, round.drops[0]) - before;
  });
  expect(speeds).toEqual([...speeds].sort((a, b) => a - b));
  expect(speeds[0]).toBeLessThan(px(0.5));
  expect(speeds.at(-1)).toBe(px(5));
});

test('the grid finds what a plain overlap check finds', () => {
  const drop = fc
    .tuple(
      fc.constantFrom(item(100), item(9000), powerUp('hint'), powerUp('slotLock')),
      fc.integer({ min: 0, max: px(480) }),
      fc.oneof(fc.integer({ min: -320, max: 0 }), fc.integer({ min: -265, max: -240 }))
    )
    .map(([kind, x, at]) => ({ ...kind, x, at }));
  let touches = 0;
  const property = fc.property(
    fc.array(drop, { maxLength: 40, size: 'max' }),
    fc.integer({ min: px(44), max: px(436) }),
    (drops, catcherX) => {
      drops.sort((a, b) => a.at - b.at);
      const round = { ...roundOf(drops), catcherX, falling: drops.map((_, at) => at) };
      const found = [];
      for (let at = findTouching(round, 0); at >= 0; at = findTouching(round, at + 1))
        found.push(at);
      expect(found).toEqual(round.falling.filter((at) => touchesCatcher(round, drops[at])));
      touches += found.length;
    }
  );
  fc.assert(property, { numRuns: 500 });
  expect(touches).toBeGreaterThan(300);
});
