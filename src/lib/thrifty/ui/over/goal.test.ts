import { expect, test } from 'vitest';
import { boardFrom } from '$lib/thrifty/boards/board';
import { scopeOf } from '$lib/thrifty/boards/standings';
import { runOf } from '$tests/support/records';
import { leadsOthers, nextGoal } from './goal';

const endedAt = Date.parse('2027-03-01T12:00Z');

/** A new run, on a board with `others`, each a name and a score. */
function among(score: number, others: [string, number][], fields = {}, limit = 100) {
  const run = runOf({ id: 'own', name: '', score, endedAt, ...fields });
  const earlier = others.map(([name, score], at) =>
    runOf({ id: `other${at}`, name, score, endedAt: endedAt - 1, ...fields })
  );
  const board = boardFrom([run, ...earlier], {
    scope: scopeOf(run),
    period: 'day',
    everyRun: false,
    calendar: { timeZone: 'UTC', dayStartsAt: 0 },
    now: endedAt,
    limit,
    ownRunId: run.id
  });
  return { run, board };
}

function goalText({ run, board }: ReturnType<typeof among>, more = {}): string {
  return nextGoal(run, { board, ...more }).text.replace(/[\u2068\u2069]/g, '');
}

test('a first result aims at the next rank, and claims no first place', () => {
  const first = among(6000, []);
  expect(nextGoal(first.run, { board: first.board, personalBest: 6000 })).toEqual({
    text: '9,000 more points for rank D',
    mark: 'D',
    share: 0.4
  });
  expect(leadsOthers(first.run, first.board)).toBe(false);
});

test('first place counts once somebody has been beaten', () => {
  const [ahead, behind] = [among(6000, [['Ann', 5000]]), among(6000, [['Ann', 7000]])];
  expect(leadsOthers(ahead.run, ahead.board)).toBe(true);
  expect(leadsOthers(behind.run, behind.board)).toBe(false);
});

test.each([
  [14_000, 14_500, '1,001 more points to beat Ann, #1 today'],
  [14_500, 14_000, '1,001 more points for a personal best'],
  [16_000, 17_000, '2,000 more points for rank D'],
  [13_000, 17_000, '1 more point to beat Ann, #1 today']
])('with Ann at %i and a best of %i, 13,000 aims at the nearest', (ann, personalBest, text) => {
  expect(goalText(among(13_000, [['Ann', ann]]), { personalBest })).toBe(text);
});

test('a player is not sent after a place that is below their own', () => {
  const day = among(1000, [
    ['Ann', 4000],
    ['Sam', 3000],
    ['Bob', 2000]
  ]);
  expect(goalText(day, { name: 'sam' })).toBe('3,001 more points to beat Ann, #1 today');
  expect(goalText(day, { name: 'Ann' })).toBe('3,001 more points to beat your best of today');
});

test('a place below the rows that were read is still known', () => {
  const others: [string, number][] = [
    ['Ann', 4000],
    ['Bob', 2000]
  ];
  expect(goalText(among(1000, others, {}, 1))).toBe('1,001 more points to beat #2 today');
});

test('where the lowest cost wins, the goal is to spend less', () => {
  expect(goalText(among(2000, [['Ann', 1900]], { ruleset: 'v1-eco' }))).toBe(
    '101 off your cost to beat Ann, #1 today'
  );
});

test('a test run names the test board', () => {
  expect(goalText(among(1000, [['', 2000]], { origin: 'test' }))).toBe(
    '1,001 more points to beat #1 on the test board'
  );
});

test('with nothing ahead, the goal is the score itself', () => {
  expect(goalText(among(70_000, []))).toBe('Now try to beat 70,000!');
});
