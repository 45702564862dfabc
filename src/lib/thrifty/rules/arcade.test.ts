import { describe, expect, test } from 'vitest';
import { createBot } from '$lib/thrifty/players/bots';
import { highlighted, intentFor } from '$lib/thrifty/stage/aim';
import { catchNext, CENTRE, item, powerUp, px, roundOf, wait } from '$tests/support/rounds';
import { refusalOf } from '$tests/support/refusal';
import { ACTIONS, canAct, usesLeft } from './actions';
import { dropY, isAtCatcher } from './field';
import { openRound, playGame } from './game';
import { applyPowerUp } from './power-ups';
import { encodeReplay } from './replay/encode';
import { verifyReplay } from './replay/verify';
import { newestRules } from './ruleset';
import { newSetup } from './setup';
import { step } from './step';
import { AGENTS, isHelpful } from './constants';

const ARCADE_POWER_UPS = ['spree', 'haste', 'vision', 'magnet'];
const arcade = newestRules('arcade');
const playing = (agent, drops) => ({ ...roundOf(drops, {}, arcade), agent });
const use = (round, target = 0) => step(round, { move: 0, kind: ACTIONS.ability, target });
const waitUntil = (round, isReached) => {
  while (!isReached()) wait(round, 1);
};

describe('abilities', () => {
  test.each([
    [px(100), px(436)],
    [px(300), px(44)]
  ])('Jett dashes from %i to the far edge, catching nothing', (catcherX, edge) => {
    const round = { ...playing('jett', [item(200, { x: px(200) })]), catcherX: px(436) };
    waitUntil(round, () => isAtCatcher(round, round.drops[0]));
    round.catcherX = catcherX;
    use(round);
    while (round.dash) step(round, Math.sign(catcherX - edge));
    expect([round.catcherX, round.remaining]).toEqual([edge, 3500]);
  });

  test('Omen teleports under the chosen drop', () => {
    const round = playing('omen', [item(200), item(300, { x: px(60) })]);
    wait(round, 40);
    use(round, 1);
    expect(Math.abs(round.catcherX - px(60))).toBeLessThan(px(3));
    expect(catchNext(round)).toMatchObject([{ drop: { price: 300 } }]);
  });

  test('Sage halves the speed of near drops, and of the clock, for 6 s', () => {
    const round = playing('sage', [item(200, { x: px(50) }), item(300, { x: px(50), at: 120 })]);
    waitUntil(round, () => dropY(round, round.drops[0]) > px(520));
    const before = { ys: round.drops.map((drop) => dropY(round, drop)), ticks: round.ticksLeft };
    use(round);
    wait(round, 9);
    expect(round.drops.map((drop, at) => dropY(round, drop) - before.ys[at])).toEqual([
      px(25),
      px(50)
    ]);
    wait(round, 360);
    expect(before.ticks - round.ticksLeft).toBe(180 + 10);
  });

  test('Raze destroys the chosen drop', () => {
    const round = playing('raze', [item(9000), item(300)]);
    wait(round, 40);
    use(round, 0);
    expect(catchNext(round)).toMatchObject([{ type: 'bought', drop: { price: 300 } }]);
  });

  test.each([
    ['jett', 1],
    ['omen', 2],
    ['sage', 1],
    ['raze', 3]
  ])('%s has %i a round', (agent, uses) => {
    const round = playing(agent, Array(6).fill(item(200, { at: 0 })));
    wait(round, 1);
    const aim = () => (['omen', 'raze'].includes(agent) ? round.falling[0] : 0);
    expect(usesLeft(round)).toBe(uses);
    for (let tries = 0; tries < 5; tries++) use(round, aim());
    expect(round.abilitiesUsed).toBe(uses);
  });

  test('cannot aim at what has not appeared or has passed, nor change agent in play', () => {
    const round = playing('raze', [item(200, { x: px(50) }), item(200, { at: 900 })]);
    waitUntil(round, () => dropY(round, round.drops[0]) > px(620));
    const actions = [
      [ACTIONS.ability, 0],
      [ACTIONS.ability, 1],
      [ACTIONS.ability, 99],
      [ACTIONS.choose, 1],
      [ACTIONS.approve, 0]
    ];
    expect(actions.filter(([kind, target]) => canAct(round, { kind, target }))).toEqual([]);
  });

  test('the key takes the highlighted drop, and a tap the one under the finger', () => {
    const round = playing('omen', [
      item(900, { x: px(100) }),
      item(250, { x: px(400) }),
      powerUp('pointDrain')
    ]);
    wait(round, 70);
    expect([highlighted(round), highlighted({ ...round, agent: 'raze' })]).toEqual([1, 2]);
    const tapAt = (x) =>
      intentFor(round, {
        kind: ACTIONS.ability,
        tap: [x / 480, dropY(round, round.drops[0]) / px(720)]
      });
    expect([tapAt(110)?.target, tapAt(300)]).toEqual([0, undefined]);
  });
});

describe.each(AGENTS)('a replay with %s', (agent) => {
  const setup = newSetup(5, { mode: 'arcade', skippedRounds: 1, roundLimit: 1 });
  const eager = ({ round, inputs }) => {
    const tick = inputs[0].moves.length;
    if (tick === 0) return { move: 0, kind: ACTIONS.choose, target: AGENTS.indexOf(agent) };
    const intent = tick % 50 === 0 && intentFor(round, { kind: ACTIONS.ability });
    return intent ? { move: 0, ...intent } : 0;
  };
  const game = playGame(setup, eager);
  const [{ moves, actions }] = game.inputs;
  const withActions =
    (list, options = setup.options) =>
    () =>
      verifyReplay(
        encodeReplay({ setup: { ...setup, options }, inputs: [{ moves, actions: list }] })
      );

  test('keeps only the uses that were allowed, and verifies', () => {
    expect(actions).toHaveLength(1 + arcade.arcade.uses[agent]);
    expect(withActions(actions)().results).toEqual(game.results);
  });

  test('is invalid with one use more, two on a tick, or in another mode', () => {
    const last = actions.at(-1);
    expect(refusalOf(withActions([...actions, { ...last, tick: last.tick + 1 }]))).toContain(
      'more often than allowed'
    );
    expect(refusalOf(withActions([...actions, last]))).toContain('two actions on one tick');
    expect(refusalOf(withActions(actions, { ...setup.options, mode: 'classic' }))).toContain(
      'its mode does not allow'
    );
  });

  test('is what a bot plays, ability and all', () => {
    const played = [1, 2, 3].map((seed) =>
      playGame(newSetup(seed, { mode: 'arcade' }), createBot('novice', seed, { agent }))
    );
    expect(played.map(({ round }) => round.agent)).toEqual([agent, agent, agent]);
    expect(played.flatMap(({ inputs }) => inputs.flatMap((one) => one.actions))).toContainEqual(
      expect.objectContaining({ kind: ACTIONS.ability })
    );
  });
});

describe('power-ups', () => {
  const caught = (kind, ...more) => {
    const round = playing('jett', [powerUp(kind), ...more]);
    catchNext(round);
    return round;
  };
  const roundsOf = (mode) =>
    Array.from({ length: 40 }, (_, seed) => openRound(newSetup(seed, { mode }), seed % 5));

  test('the four are dealt in Arcade alone, and the weights still come to 60 good and 40 bad', () => {
    const kinds = (mode) =>
      roundsOf(mode).flatMap(({ drops }) => drops.map((drop) => drop.powerUp));
    expect(kinds('arcade')).toEqual(expect.arrayContaining([...ARCADE_POWER_UPS]));
    expect(kinds('classic').filter((kind) => ARCADE_POWER_UPS.includes(kind))).toEqual([]);
    const weight = (isGood) =>
      Object.entries(arcade.powerUps).reduce(
        (sum, [kind, { weight }]) => sum + (isHelpful(kind) === isGood ? weight : 0),
        0
      );
    expect([weight(true), weight(false)]).toEqual([60, 40]);
  });

  test.each([
    ['haste', 8],
    ['vision', 8],
    ['magnet', 5],
    ['slowMotion', 10]
  ])('%s lasts %i s', (kind, seconds) => {
    const round = caught(kind);
    wait(round, seconds * 60 - 1);
    expect(round.timers[kind]).toBe(1);
    wait(round, 1);
    expect(round.timers[kind]).toBe(0);
  });

  test('Speed moves the catcher half as fast again', () => {
    const [quick, plain] = [caught('haste'), caught('hint')].map(
      (round) => (wait(round, 10, 1), round.catcherX - CENTRE)
    );
    expect(quick).toBe(plain * 1.5);
  });

  test('Magnet reaches further for what is affordable, and for nothing else', () => {
    const aside = { x: CENTRE + px(122) };
    const round = caught(
      'magnet',
      item(9000, aside),
      powerUp('budgetBoost', aside),
      item(200, aside)
    );
    expect(wait(round, 200)).toMatchObject([{ type: 'bought', drop: { price: 200 } }]);
    expect(wait(caught('hint', item(200, aside)), 200)).toEqual([]);
  });

  test.each([
    ['on time', 0],
    ['late', 900],
    ['never', null]
  ])('a Spree caught %s', (_, lateBy) => {
    const round = roundsOf('arcade').find(
      ({ drops, spec }) => spec.name === 'Eco' && drops.some((drop) => drop.spree && drop.at < 2600)
    );
    const { spree, at } = round.drops.find((drop) => drop.spree);
    // Out of the way of everything.
    const pass = (until) => {
      while (round.fallClock < until) step(Object.assign(round, { dash: 1 }), 0);
    };
    pass(lateBy ? at + 10 : at - 10);
    if (lateBy !== null) applyPowerUp(round, spree);
    pass(at + 20);
    const row = round.falling.map((index) => round.drops[index]).filter((drop) => drop.spree);
    expect(row.map((drop) => drop.at)).toEqual(lateBy === null ? [] : Array(5).fill(at));
    expect([px(44), px(436)].some((x) => row.every((drop) => Math.abs(drop.x - x) > px(80)))).toBe(
      true
    );
  });
});
