import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchNext, CENTRE, CLASSIC, fidgeter, item, roundOf } from '$tests/support/rounds';
import { refusalOf } from '$tests/support/refusal';
import { playGame, startGame } from './game';
import { findClearingPath } from './path';
import { encodeReplay } from './replay/encode';
import { verifyReplay } from './replay/verify';
import { rulesetOf } from './ruleset';
import { resultOf } from './score';
import { newSetup, SPONSOR_REWARDS } from './setup';

const gift = (reward, points = 0) => ({ kind: 'sponsor', x: CENTRE, reward, points });
const sponsors = fc
  .record({
    rate: fc.integer({ min: 1, max: 25 }),
    reward: fc.constantFrom(...SPONSOR_REWARDS),
    points: fc.nat(2000)
  })
  .map((sponsor) => (sponsor.reward === 'points' ? sponsor : { ...sponsor, points: 0 }));

test('Assist and sponsors replay as they were played, each under rules of their own', () => {
  const property = fc.property(
    fc.nat(),
    fc.boolean(),
    fc.option(sponsors),
    (seed, assist, sponsor) => {
      const live = playGame(newSetup(seed, { assist, sponsor }), fidgeter(seed));
      expect(verifyReplay(encodeReplay(live))).toEqual(live);
      expect(rulesetOf(live.setup).id === 'v1-classic').toBe(!assist && !sponsor);
    }
  );
  fc.assert(property, { numRuns: 30 });
});

test('Assist falls at two thirds of the speed for half as long again, and can be cleared', () => {
  CLASSIC.rounds.forEach(({ fall, ticks, gap }, skippedRounds) => {
    const { round } = startGame(newSetup(3, { assist: true, skippedRounds }));
    expect(round.spec).toMatchObject({ fall: (fall * 2) / 3, ticks: ticks * 1.5, gap: gap * 1.5 });
    expect(Number.isInteger(round.spec.fall / 2)).toBe(true);
    expect(findClearingPath(round)).not.toBeNull();
  });
});

test('sponsored drops come at their rate, cover no neighbour, and leave the deal as it was', () => {
  let [gifts, chances] = [0, 0];
  for (let seed = 0; seed < 500; seed++) {
    const plain = startGame(newSetup(seed)).round.drops;
    const { drops } = startGame(
      newSetup(seed, { sponsor: { rate: 20, reward: 'points', points: 5 } })
    ).round;
    expect(drops.filter(({ kind }) => kind !== 'sponsor')).toEqual(plain);
    const gaps = drops.flatMap(({ kind, x }, at) =>
      kind === 'sponsor' ? [drops[at - 1].x - x, drops[at + 1].x - x] : []
    );
    expect(gaps.filter((gap) => !(Math.abs(gap) >= CLASSIC.drop.powerUpWidth))).toEqual([]);
    gifts += gaps.length / 2;
    chances += plain.filter(({ at }) => at >= 360).length - 1;
  }
  expect(gifts / chances).toBeCloseTo(0.2, 1.7);
});

test('a gift adds its points to a round that is no bust, or gives its power-up', () => {
  const round = roundOf([gift('points', 250), gift('points', 250), gift('budgetBoost'), item(100)]);
  catchNext(round, 4);
  expect(round.remaining).toBe(3900);
  expect([resultOf(round, 'timeout').score, resultOf(round, 'bust').score]).toEqual([600, -500]);
});

test('a replay that promises itself more than a sponsor can give is refused', () => {
  const game = playGame(
    newSetup(1, { sponsor: { rate: 25, reward: 'points', points: 9999 } }),
    () => 0
  );
  expect(refusalOf(() => verifyReplay(encodeReplay(game)))).toContain('options are invalid');
});
