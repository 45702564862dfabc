import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { runOf } from '$tests/support/records';
import { boardFrom } from '../boards/board';
import { edited } from '../boards/run';
import { disconnect, inTransaction } from './database';
import { readBoard, readEventRuns, readReplay, RUNS_PER_READ } from './store';
import { withLog } from './stored-log';

vi.mock('$lib/device/time-zone', () => ({ deviceTimeZone: () => 'Europe/Berlin' }));

const calendar = { timeZone: 'Europe/Berlin', dayStartsAt: 0 };
const FRIDAY = Date.parse('2026-12-25T12:00:00+01:00');
const HOUR = 3_600_000;
const scope = runOf();

function wipe() {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
}
beforeEach(wipe);

const run = (name, score, hours = 0, more = {}) =>
  runOf({ name, score, endedAt: FRIDAY + hours * HOUR, ...more });
const inLog = (eventId, work) =>
  inTransaction((tables) => withLog(tables, eventId, { newId: () => 'secret' }, work));
async function put(...runs) {
  for (const eventId of new Set(runs.map((run) => run.eventId))) {
    const own = runs.filter((run) => run.eventId === eventId);
    const records = own.map((run) => ({ run, replay: `replay of ${run.id}` }));
    await inLog(eventId, (log) => log.putRuns(records));
  }
}
const query = (more = {}) => ({
  scope,
  period: 'day',
  everyRun: false,
  calendar,
  now: FRIDAY,
  limit: 100,
  ...more
});
const lines = async (more?) =>
  (await readBoard(query(more))).rows.map(({ run }) => `${run.name} ${run.score}`);

test('each name has its best run, ties go to the earlier, and Guests stay apart', async () => {
  await put(run('Sam', 500, 2), run('SAM', 900, 3), run('Ann', 900, 1), run('', 70), run('', 60));
  expect(await lines()).toEqual(['Ann 900', 'SAM 900', ' 70', ' 60']);
  expect(await lines({ everyRun: true })).toEqual(['Ann 900', 'SAM 900', 'Sam 500', ' 70', ' 60']);
});

test('periods choose what is shown, and delete nothing', async () => {
  await put(
    run('Today', 1, -12),
    run('Thursday', 2, -12.1),
    run('Monday', 3, -108),
    run('Sunday', 4, -108.1)
  );
  expect(await lines()).toEqual(['Today 1']);
  expect(await lines({ period: 'week' })).toEqual(['Monday 3', 'Thursday 2', 'Today 1']);
  expect(await lines({ period: 'all' })).toHaveLength(4);
  expect(await lines({ calendar: { timeZone: 'Asia/Tokyo', dayStartsAt: 0 } })).toEqual([
    'Thursday 2',
    'Today 1'
  ]);
});

test('only fresh runs under the same rules and event count', async () => {
  const others = [
    ...['daily', 'link', 'retry', 'test'].map((origin) => ({ origin })),
    { ruleset: 'v2-classic' },
    { eventId: 'other' },
    { erased: true },
    { hidden: true },
    { staff: true }
  ];
  await put(run('Fresh', 1), ...others.map((fields) => run('Other', 9, 0, fields)));
  expect(await lines()).toEqual(['Fresh 1']);
  expect(await inLog('none', (log) => log.runsNamed(' FRESH'))).toHaveLength(1);
});

test('a player outside the top 100 still gets a place and a gap', async () => {
  const [best, latest] = [run('Me', 995), run('me', 3)];
  await put(...Array.from({ length: 120 }, (_, at) => run(`P${at}`, 1000 + at * 10)), best, latest);
  const board = await readBoard(query({ ownRunId: latest.id }));
  expect(board.rows).toHaveLength(100);
  expect(board.own).toMatchObject({ place: 121, run: best, gap: 5 });
});

test('storing a run again changes nothing, and another event cannot take its id', async () => {
  const guest = run('', 800);
  await put(guest);
  await put(edited(guest, 'name', 'Sam'));
  await put(edited(guest, 'name', 'Sam'));
  await put({ ...guest, eventId: 'other', score: 1 });
  expect(await lines({ everyRun: true })).toEqual(['Sam 800']);
  expect(await readReplay(guest.id)).toBe(`replay of ${guest.id}`);
});

test('after any runs and renames, the index gives the board that the runs themselves give', async () => {
  const names = fc.constantFrom('', 'Sam', 'sam', 'Ann', 'Bo');
  const edit = fc.record({
    which: fc.integer({ min: 1, max: 9 }),
    name: names,
    hidden: fc.boolean()
  });
  const fresh = fc.tuple(
    names,
    fc.nat(8).map((step) => step * 500),
    fc.integer({ min: -150, max: 10 })
  );
  const property = fc.asyncProperty(
    fc.array(fresh, { minLength: 10 }),
    fc.array(edit),
    async (made, edits) => {
      wipe();
      const runs = made.map((fields) => run(...fields));
      await put(...runs);
      for (const { which, name, hidden } of edits) {
        runs[which] = edited(edited(runs[which], 'name', name), 'hidden', hidden);
        await put(runs[which]);
      }
      for (const period of ['day', 'week', 'all']) {
        for (const everyRun of [false, true]) {
          const asked = query({
            period,
            everyRun,
            limit: 4,
            ownRunId: runs[0].id
          });
          expect(await readBoard(asked)).toMatchObject(boardFrom(runs, asked));
        }
      }
    }
  );
  await fc.assert(property, { numRuns: 25 });
});

test('a large event’s runs are each read once, and none of another event', async () => {
  const rows = Array.from({ length: RUNS_PER_READ * 2.5 }, (_, at) => ({
    id: String(100_000 + at),
    eventId: at % 10 === 3 ? 'small' : 'large'
  }));
  await inTransaction(({ runs }) => runs.bulkPut(rows));
  for (const id of ['small', 'large'])
    expect(await readEventRuns(id)).toEqual(rows.filter(({ eventId }) => eventId === id));
});
