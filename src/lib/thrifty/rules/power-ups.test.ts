import { describe, expect, test } from 'vitest';
import { catchNext, item, powerUp, px, roundOf, wait } from '$tests/support/rounds';
import { playTick, startGame, startNextRound } from './game';
import { hintedItems } from './hint';
import { applyPowerUp } from './power-ups';
import { resultOf } from './score';
import { newSetup } from './setup';
import { POWER_UPS } from './constants';

function after(...drops) {
  const round = roundOf(drops);
  catchNext(round, drops.length);
  return round;
}

/** How far the fall clock moves in `ticks`, where normal speed is 1 a tick. */
function fallIn(round, ticks) {
  const before = round.fallClock;
  wait(round, ticks);
  return (round.fallClock - before) / 2;
}

test.each(POWER_UPS)('%s fills no slot', (kind) => {
  expect(after(powerUp(kind)).slots).toEqual(Array(5).fill(null));
});

test('Slow Motion halves the fall for 5 s, and the clock runs on', () => {
  const round = after(powerUp('slowMotion'));
  const { ticksLeft } = round;
  expect([fallIn(round, 300), fallIn(round, 10)]).toEqual([150, 10]);
  expect(round.ticksLeft).toBe(ticksLeft - 310);
});

test('Speed Up adds half to the fall for 4 s', () => {
  const round = after(powerUp('speedUp'));
  expect([fallIn(round, 240), fallIn(round, 10)]).toEqual([360, 10]);
});

test('Slow Motion and Speed Up replace each other', () => {
  expect(fallIn(after(powerUp('slowMotion'), powerUp('speedUp')), 300)).toBe(360 + 60);
  expect(fallIn(after(powerUp('speedUp'), powerUp('slowMotion')), 300)).toBe(150);
});

test('a repeat restarts its timer, and different effects run side by side', () => {
  const round = after(powerUp('hint'), powerUp('timeFreeze'), powerUp('hint'));
  expect(round.timers).toMatchObject({ hint: 240, timeFreeze: 150 });
});

test('Budget Boost adds 500', () => {
  expect(after(powerUp('budgetBoost')).remaining).toBe(4000);
});

test('Budget Drain takes 300, stops at 0 and never busts', () => {
  expect(after(powerUp('budgetDrain')).remaining).toBe(3200);
  expect(after(item(3400), powerUp('budgetDrain'))).toMatchObject({ remaining: 0, outcome: null });
});

test('Time Freeze stops the clock for 3 s while drops go on', () => {
  const round = after(powerUp('timeFreeze'));
  const { ticksLeft } = round;
  expect(fallIn(round, 180)).toBe(180);
  expect(round.ticksLeft).toBe(ticksLeft);
  wait(round, 1);
  expect(round.ticksLeft).toBe(ticksLeft - 1);
});

test('Multiplier doubles the value of the next item only, and never stacks', () => {
  const round = after(powerUp('multiplier'), powerUp('multiplier'), item(300), item(300));
  expect(round.slots.slice(0, 2)).toMatchObject([
    { price: 300, value: 600 },
    { price: 300, value: 300 }
  ]);
});

test('Point Drain takes 200 off the round each time', () => {
  const round = after(item(0), powerUp('pointDrain'), item(0), item(0));
  expect(resultOf(round, 'timeout').score).toBe(100);
});

describe('Slot Lock', () => {
  test('locks an empty slot for 5 s, and items go to the next open one', () => {
    const round = after(item(100), powerUp('slotLock', { roll: 4 }), item(200));
    expect(round.slots.map((gear) => gear?.price)).toEqual([
      100,
      undefined,
      200,
      undefined,
      undefined
    ]);
    wait(round, 269);
    expect(round.lockedSlot).toBe(1);
    wait(round, 1);
    expect(round.lockedSlot).toBe(-1);
  });

  test('keeps its slot on a repeat', () => {
    const round = after(powerUp('slotLock', { roll: 2 }), powerUp('slotLock', { roll: 3 }));
    expect([round.lockedSlot, round.timers.slotLock]).toEqual([2, 300]);
  });

  test('lets items pass free while the only empty slot is locked', () => {
    const four = Array(4).fill(item(100));
    const round = roundOf([
      ...four,
      powerUp('slotLock'),
      item(9000),
      item(50),
      item(700, { at: 900 })
    ]);
    wait(round, 1000);
    expect(round).toMatchObject({ outcome: 'cleared', remaining: 2400 });
  });
});

describe('Optimal Hint', () => {
  function hinted(onField, later, budget) {
    const round = roundOf(
      [...onField, ...later.map((drop, n) => ({ ...drop, at: 400 + n * 120 }))],
      { budget }
    );
    wait(round, 70);
    applyPowerUp(round, powerUp('hint'));
    return round;
  }
  const prices = (round) => hintedItems(round).map((drop) => drop.price);

  test('marks the best two for 4 s', () => {
    const round = hinted([item(500), item(200), item(300)], Array(5).fill(item(100)), 3500);
    expect(prices(round)).toEqual([200, 300]);
    wait(round, 240);
    expect(round.falling.length).toBeGreaterThan(0);
    expect(prices(round)).toEqual([]);
  });

  test('leaves out an affordable item after which the round could not be cleared', () => {
    const onField = [item(700, { value: 5000, x: px(100) }), item(200)];
    expect(prices(hinted(onField, Array(5).fill(item(100)), 1000))).toEqual([200]);
  });
});

test('nothing carries into the next round or the next game', () => {
  const untouched = structuredClone(startGame(newSetup(7)));
  const game = startGame(newSetup(7));
  while (!game.round.outcome) {
    for (const kind of POWER_UPS) {
      if (game.round.ticksLeft === 1) applyPowerUp(game.round, powerUp(kind));
    }
    game.round.timers.timeFreeze = 0;
    game.round.falling = [];
    playTick(game, 1);
  }
  expect(game.round).toMatchObject({ multiplier: true, pointDrains: 1, lockedSlot: 0 });

  startNextRound(game);
  const played = startGame(newSetup(7, { skippedRounds: 1 })).round;
  expect(game.round).toEqual({ ...played, rules: game.round.rules });
  expect(startGame(newSetup(7))).toEqual(untouched);
});
