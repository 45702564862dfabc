import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { companionAt } from '$lib/quest/ui/game/foe-appearance';
import interest from '$tests/cases/interest.json';
import { traitsAt, simulateSaver } from '$tests/support/savers';
import { afterBeats, journeyAt } from './absence';
import { companionsAt } from './companions';
import { foeOf, gainXp, NEW_ADVENTURE, playBeat, strikeWithSave } from './fight';
import { gearAt, levelAt, savingsForLevel } from './levels';
import { monthsToReach, project } from './projection';
import { momentumAfter, statsOf } from './stats';
import { BEAT_MS, DAY_BEATS, GOAL, PRODUCTS } from './tuning';
import { bossOf, STAGES } from './world';

const DAY_MS = 86_400_000;
const count = fc.nat(300);
const anyTraits = fc
  .tuple(
    fc.oneof(fc.nat(2_000_00), fc.nat(120_000_00)),
    fc.record({ sharpen: count, potion: count, forge: count, charm: count }),
    fc.subarray([...PRODUCTS])
  )
  .map(([savings, boosts, products]) => traitsAt(savings, { boosts, products }));

describe('interest', () => {
  test.each(interest)('$yearlyPercent% on $balance and $monthly a month ($source)', (known) => {
    const plan = { monthly: known.monthly * 100, yearlyPercent: known.yearlyPercent };
    if ('goal' in known)
      expect(monthsToReach(known.goal * 100, known.balance * 100, plan)).toBe(known.monthsToGoal);
    else expect(project(known.balance * 100, plan, known.months) / 100).toBe(known.result);
  });

  test('the goal’s month is the first that reaches it', () => {
    const plans = fc.record({
      monthly: fc.integer({ min: 1_00, max: 5_000_00 }),
      yearlyPercent: fc.nat(120).map((tenths) => tenths / 10)
    });
    fc.assert(
      fc.property(fc.nat(GOAL - 1), plans, (balance, plan) => {
        const months = monthsToReach(GOAL, balance, plan);
        expect(project(balance, plan, months)).toBeGreaterThanOrEqual(GOAL);
        expect(project(balance, plan, months - 1)).toBeLessThan(GOAL);
      })
    );
  });
});

describe('the hero', () => {
  test.each([
    [0, 1, 0],
    [9_99, 1, 0],
    [10_00, 2, 1],
    [99_99, 10, 1],
    [100_00, 11, 2],
    [160_00, 12, 2],
    [999_99, 25, 2],
    [1_000_00, 26, 3],
    [9_999_99, 50, 3],
    [10_000_00, 51, 4],
    [49_999_99, 80, 4],
    [50_000_00, 81, 4],
    [99_999_99, 99, 4],
    [100_000_00, 100, 5],
    [900_000_00, 100, 5]
  ])('%i cents are level %i with %i pieces of gear', (savings, level, gear) => {
    expect([levelAt(savings), gearAt(savings)]).toEqual([level, gear]);
  });

  test('each level starts at its price', () => {
    for (let level = 2; level <= 100; level++)
      expect([-1, 0].map((cent) => levelAt(savingsForLevel(level) + cent))).toEqual([
        level - 1,
        level
      ]);
  });

  test('gear, boosts and products give what they promise', () => {
    const at = (more) => statsOf(traitsAt(0, { level: 51, ...more }), 1);
    expect(at({})).toEqual({ hp: 700, attack: 160, defence: 105, crit: 5 });
    expect(at({ gear: 3 })).toEqual({ hp: 700, attack: 160, defence: 126, crit: 15 });
    expect(at({ gear: 4 })).toEqual({ hp: 1050, attack: 240, defence: 189, crit: 23 });
    expect(at({ products: ['bausparer'] }).defence).toBe(131);
    expect(at({ boosts: { sharpen: 1, potion: 1, forge: 1, charm: 1 } })).toEqual({
      hp: 702,
      attack: 161,
      defence: 107,
      crit: 6
    });
    const blow = (gear) =>
      playBeat({ ...NEW_ADVENTURE }, traitsAt(0, { level: 51, gear })).damageDealt;
    expect([blow(0), blow(1)]).toEqual([144, 151]);
    const student = { ...NEW_ADVENTURE };
    gainXp(student, 20, traitsAt(0, { products: ['sparplan'] }));
    expect(student.xp).toBe(23);
    const fiery = (products) => bossOf(8, traitsAt(0, { products })).attack;
    expect(fiery([]) / fiery(['etf'])).toBeCloseTo(1.4);
  });

  test('foes and bosses grow with the level', () => {
    const [low, high] = [traitsAt(0), traitsAt(500_00)];
    expect(foeOf(NEW_ADVENTURE, high).hp).toBeGreaterThan(foeOf(NEW_ADVENTURE, low).hp);
    expect(bossOf(3, high).hp).toBeGreaterThan(bossOf(3, low).hp);
  });

  test('momentum fades to a quarter over a week, and a save restores it', () => {
    expect([0, 3.5, 7, 70].map((days) => momentumAfter(days * DAY_BEATS))).toEqual([
      100, 63, 25, 25
    ]);
    const tired = { ...afterBeats(NEW_ADVENTURE, traitsAt(0), 9 * DAY_BEATS), harm: 40 };
    strikeWithSave(tired, traitsAt(1_00), true);
    expect([momentumAfter(tired.sinceSave), tired.harm]).toEqual([100, 0]);
  });

  test('a visitor who only watches sees a boss fall within half a minute', () => {
    expect(afterBeats(NEW_ADVENTURE, traitsAt(0), 30_000 / BEAT_MS).stage).toBe(1);
  });

  test('the middle zones wait for Steel Armour, and a legend beats the last boss', () => {
    const afterSaving = (traits) => {
      let adventure = NEW_ADVENTURE;
      for (let week = 0; week < 60; week++)
        adventure = afterBeats({ ...adventure, sinceSave: 0 }, traits, 7 * DAY_BEATS);
      return adventure.stage;
    };
    expect(afterSaving(traitsAt(GOAL, { gear: 2 }))).toBe(16);
    expect(afterSaving(traitsAt(GOAL))).toBe(STAGES);
  });

  test.each([25, 100, 500])('saving €%i a month brings something new every week', (monthly) => {
    expect(simulateSaver(monthly * 100).wait).toBeLessThanOrEqual(6);
  });

  test('for two years, €25 a month brings more than a rank at least every 14 days', () => {
    expect(simulateSaver(25_00, 730).waitWithoutRanks).toBeLessThanOrEqual(14);
  });

  test('no two companions are alike', () => {
    const names = Array.from({ length: companionsAt(Infinity) }, (_, at) => companionAt(at).name);
    expect(new Set(names).size).toBe(128);
  });
});

describe('time away', () => {
  test('is what playing every beat gives', () => {
    fc.assert(
      fc.property(anyTraits, fc.nat(9 * DAY_BEATS), fc.nat(20_000), (traits, earlier, beats) => {
        const start = afterBeats(NEW_ADVENTURE, traits, earlier);
        const played = { ...start };
        for (let beat = 0; beat < beats; beat++) playBeat(played, traits);
        expect(afterBeats(start, traits, beats)).toEqual(played);
      })
    );
  });

  test('one long absence equals many short ones', () => {
    const gaps = fc.array(fc.oneof(fc.nat(5000), fc.nat(DAY_MS), fc.nat(60 * DAY_MS)), {
      minLength: 2,
      maxLength: 20
    });
    fc.assert(
      fc.property(anyTraits, gaps, (traits, gaps) => {
        const start = { adventure: NEW_ADVENTURE, playedTo: 0 };
        let [time, journey] = [0, start];
        for (const gap of gaps) journey = journeyAt((time += gap), journey, traits);
        expect(journey).toEqual(journeyAt(time, start, traits));
      })
    );
  });

  test('a clock set back gives nothing and takes nothing', () => {
    const traits = traitsAt(50_00);
    const monday = journeyAt(9 * DAY_MS, { adventure: NEW_ADVENTURE, playedTo: 0 }, traits);
    const setBack = journeyAt(2 * DAY_MS, monday, traits);
    expect(setBack).toEqual(monday);
    expect(journeyAt(9 * DAY_MS, setBack, traits)).toEqual(monday);
  });
});
