import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATCH_EFFECTS, JERSEYS, VICTORIES } from '$lib/thrifty/art/unlocks';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { botRecord } from '$tests/support/records';
import { refusalOf } from '$tests/support/refusal';
import { ACHIEVEMENTS } from './achievements';
import {
  dailySeed,
  dailyText,
  dayAfter,
  dayOfDeal,
  gridOf,
  longestStreak,
  streakOn
} from './daily';
import { mergeProgress, MOST_GAMES, NO_PROGRESS } from './progress';
import { withGame } from './record';
import { checkStoredProgress, toStoredProgress } from './stored-progress';

const noted = (records, start = NO_PROGRESS) =>
  records.reduce((sum, one) => withGame(sum, one, verifyReplay(one.replay)), start);
const recordOf = (bot, seed, fields = {}) =>
  botRecord(bot, seed, { id: `${bot}${seed}`, endedAt: seed, ...fields });
const played = (...days) =>
  Object.fromEntries(days.map((day) => [day, { startedAt: 0, score: null, replay: '' }]));

describe('the daily deal', () => {
  test('has a seed that no release may change, and another each day', () => {
    expect(dailySeed('2027-01-01')).toBe(2079461577);
    const seeds = Array.from({ length: 3660 }, (_, at) => dailySeed(dayAfter('2026-01-01', at)));
    expect(new Set(seeds).size).toBe(3660);
  });

  test.each(['2027-03-01T00:01+14:00', '2027-03-01T23:59-12:00', '2027-03-02T00:02-12:00'])(
    'is known by its seed when it ends at %s',
    (time) => expect(dayOfDeal(dailySeed('2027-03-01'), Date.parse(time))).toBe('2027-03-01')
  );

  test('keeps a streak across a month’s end and until a whole day is missed', () => {
    const dailies = played('2028-02-20', '2028-02-28', '2028-02-29', '2028-03-01');
    const days = ['2028-03-01', '2028-03-02', '2028-03-03'];
    expect(days.map((day) => streakOn(dailies, day))).toEqual([3, 3, 0]);
    expect(longestStreak(dailies)).toBe(3);
  });

  test('counts the first try, also when two devices’ progress is joined', () => {
    const day = '2027-03-01';
    const tryAt = (bot, hour) =>
      botRecord(bot, dailySeed(day), {
        id: bot,
        origin: 'daily',
        endedAt: Date.parse(`${day}T${hour}:00Z`)
      });
    const [first, second] = [tryAt('still', 10), tryAt('expert', 11)];
    const [ours, theirs] = [noted([first]), noted([second])];
    for (const progress of [
      noted([first, second]),
      mergeProgress(ours, theirs),
      mergeProgress(theirs, ours)
    ])
      expect(progress.dailies[day].score).toBe(first.run.score);
    const abandoned = { ...NO_PROGRESS, dailies: played(day) };
    for (const [one, other] of [
      [abandoned, theirs],
      [theirs, abandoned]
    ])
      expect(mergeProgress(one, other).dailies[day]).toEqual(theirs.dailies[day]);
  });

  test('shares a grid that tells nothing of the deal', () => {
    const own = [
      ['cleared', 100],
      ['cleared', 5],
      ['bust', -500],
      ['timeout', 30],
      ['cleared', 61]
    ].map(([outcome, score]) => ({ outcome, score }));
    const grid = gridOf(own, Array(5).fill({ score: 100 }));
    expect(
      dailyText({
        day: '2027-03-01',
        score: 41039,
        percent: 46,
        streak: 3,
        isAssisted: false,
        grid
      })
    ).toBe(
      'Thrifty daily 2027-03-01\n41,039 · 46% of par · 3-day streak\n🟩🟩🟩🟩🟩\n🟩⬛⬛⬛⬛\n💥⬛⬛⬛⬛\n⏰⬛⬛⬛⬛\n🟩🟩🟩⬛⬛'
    );
  });
});

describe('progress', () => {
  const records = [1, 2, 3, 4].flatMap((seed) => [
    recordOf('novice', seed * 2 - 1),
    recordOf('regular', seed * 2)
  ]);

  test('is the same however the games were split between devices, and however often joined', () => {
    const whole = noted(records);
    fc.assert(
      fc.property(fc.subarray(records), (some) => {
        const [ours, theirs] = [noted(some), noted(records.filter((one) => !some.includes(one)))];
        const joined = mergeProgress(mergeProgress(ours, theirs), theirs);
        expect(joined).toEqual(whole);
      }),
      { numRuns: 20 }
    );
    expect(whole.bests['v1-classic'].score).toBe(Math.max(...records.map(({ run }) => run.score)));
  });

  test('keeps the latest games, and a best that is older than them', () => {
    const games = Array.from({ length: MOST_GAMES }, (_, at) => ({
      id: `g${at}`,
      endedAt: 100 + at,
      score: 1,
      ruleset: 'v1-classic'
    }));
    const before = noted(records);
    expect(mergeProgress(before, { games })).toEqual({ ...before, games });
  });

  test('earns only what a game shows', () => {
    expect(Object.keys(noted([recordOf('still', 2)]).earned)).toEqual(['firstGame']);
    const tenth = noted(Array.from({ length: 10 }, (_, seed) => recordOf('expert', seed + 1)));
    expect(tenth.earned).toMatchObject({ firstGame: 1, cleanSweep: 1, rankS: 1, tenGames: 10 });
    expect(tenth.earned).not.toHaveProperty('ghost');
  });

  test('has an achievement for each unlock', () => {
    const unlocks = Object.values(ACHIEVEMENTS).flatMap(({ unlocks }) => unlocks ?? []);
    const racks = { jersey: JERSEYS, catchEffect: CATCH_EFFECTS, victory: VICTORIES };
    for (const [part, rack] of Object.entries(racks))
      expect(
        unlocks
          .filter((one) => one.part === part)
          .map(({ item }) => item)
          .sort()
      ).toEqual(Object.keys(rack).sort());
    expect(Object.values(racks).map((rack) => Object.keys(rack).length)).toEqual([6, 4, 3]);
  });

  const stored = toStoredProgress(noted(records));
  const best = stored.bests['v1-classic'];
  test('reads back whole', () => expect(checkStoredProgress(stored)).toEqual(noted(records)));
  test.each([
    [{ ...stored, version: 2 }, 'newer version'],
    [null, 'damaged'],
    [{ ...stored, games: 'many' }, 'its games is not valid'],
    [{ ...stored, dailies: played('2027-13-01') }, 'dailies'],
    [
      { ...stored, bests: { 'v1-classic': { ...best, score: 999_999 } } },
      'does not match its replay'
    ],
    [
      { ...stored, bests: { 'v1-classic': { ...best, replay: best.replay.slice(0, 40) } } },
      'cut short'
    ]
  ])('refuses a bad copy (%#)', (data, cause) =>
    expect(refusalOf(() => checkStoredProgress(data))).toContain(cause)
  );
});
