import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { edited } from '$lib/thrifty/boards/run';
import { finish, takeOldData, write } from '$lib/thrifty/record/device-log';
import { draft } from '$lib/thrifty/record/kinds';
import { followUp } from '$lib/thrifty/record/lead-actions';
import { editPlayer, erasePlayer } from '$lib/thrifty/record/moderation';
import { eventWith, prizeWith } from '../support/events';
import {
  backupFrom,
  closeOn,
  handOver,
  joinedDevice,
  leadDevice,
  newId,
  playOn
} from '../support/memory-device';
import { botRecord, oldBackup } from '../support/records';

const folder = mkdtempSync(join(tmpdir(), 'thrifty-'));
afterAll(() => rmSync(folder, { recursive: true }));

const event = eventWith({ prize: prizeWith({ places: 2 }) });
const run = (...paths) =>
  spawnSync('node', ['dist/cli.js', 'results', ...paths], { encoding: 'utf8' });

function file(text) {
  const path = join(folder, `${newId()}.json`);
  writeFileSync(path, text);
  return path;
}

/** The lines for these backups, which must be the same when they are given in reverse. */
function resultsOf(...texts) {
  const paths = texts.map(file);
  const [{ status, stdout, stderr }, reversed] = [run(...paths), run(...paths.reverse())];
  expect({ status, stderr, stdout: reversed.stdout }).toEqual({ status: 0, stderr: '', stdout });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const rowsOf = (...records) =>
  records.map(({ run: { name, score } }, at) => ({ place: at + 1, name, score }));
const oldRun = (bot, name, deviceId, more = {}) =>
  botRecord(bot, 1, { name, deviceId, eventId: event.id, venue: 'booth', ...more });
const oldFile = (id, records, more = {}) =>
  oldBackup({ event, devices: [{ id, name: id }], ...more }, records);

test('gives the board of all devices, and names the one whose runs may be missing', async () => {
  const laptop = await leadDevice(event);
  const tablet = await joinedDevice(laptop, 'Left');
  const [ann, bo] = [await playOn(tablet, 'Ann', 'expert'), await playOn(laptop, 'Bo')];
  const [own, early] = [await backupFrom(laptop), await backupFrom(tablet)];
  await finish(tablet, 'staff');
  const warnings = [{ code: 'notFinished', device: 'Left' }];
  expect(resultsOf(own)).toMatchObject([{ winners: ['Bo'], warnings }]);
  expect(resultsOf(own, early, await backupFrom(tablet))).toEqual([
    {
      prize: 'The Cup',
      closed: false,
      board: rowsOf(ann, bo),
      winners: ['Ann', 'Bo'],
      warnings: []
    }
  ]);
  expect(resultsOf(await backupFrom(tablet))).toMatchObject([
    { warnings: [{ code: 'notFinished', device: 'Laptop' }] }
  ]);
});

test('a closed prize keeps its winners, and says that a later run would change them', async () => {
  const laptop = await leadDevice(event);
  const tablet = await joinedDevice(laptop, 'Left');
  await playOn(laptop, 'Bo');
  await playOn(laptop, 'Cy', 'regular');
  await closeOn(laptop);
  const before = await backupFrom(laptop);
  await erasePlayer(laptop, 'Cy');
  await playOn(tablet, 'Ann', 'expert');
  await finish(tablet, 'staff');
  expect(resultsOf(before, await backupFrom(laptop), await backupFrom(tablet))).toMatchObject([
    {
      closed: true,
      board: [{ name: 'Ann' }, { name: 'Bo' }],
      winners: [null, 'Bo'],
      warnings: [{ code: 'late', device: null }]
    }
  ]);
});

/** A lead on which Ann has the best run, and Bo the second best. */
async function leadWithRuns(settings) {
  const laptop = await leadDevice(eventWith(settings));
  const { run } = await playOn(laptop, 'Ann', 'expert');
  await playOn(laptop, 'Bo', 'regular');
  for (const name of ['Cy', 'Di', 'Ed']) await playOn(laptop, name, 'still');
  return { laptop, ann: run.id };
}

test('works out the tickets from the seed, and the winners after a disqualification', async () => {
  const { laptop, ann } = await leadWithRuns({ prize: prizeWith({ places: 1 }) });
  await closeOn(laptop);
  const { id: of, drawn, seed } = laptop.state.facts.results.main;
  const drawnName = (await laptop.runs()).find(({ id }) => id === drawn).name;
  const [{ draw, warnings }] = resultsOf(await backupFrom(laptop));
  expect([draw.seed, draw.tickets[0], warnings]).toEqual([seed, drawnName, []]);
  expect(draw.tickets.toSorted()).toEqual(['Bo', 'Cy', 'Di', 'Ed']);

  await followUp(laptop, { prize: 'main', of, run: ann, status: 'disqualified', reason: 'Staff' });
  const [after] = resultsOf(await backupFrom(laptop));
  expect(after.draw).toEqual(draw);
  expect(after.awards).toEqual([
    { name: 'Bo', place: 1, status: 'won', reason: '' },
    { name: draw.tickets.find((name) => name !== 'Bo'), place: null, status: 'won', reason: '' },
    { name: 'Ann', place: 1, status: 'disqualified', reason: 'Staff' }
  ]);
});

test('says so when a recorded draw is not the one that its seed gives', async () => {
  const { laptop } = await leadWithRuns({ prize: prizeWith({ places: 1 }) });
  await closeOn(laptop);
  const { results, lead } = laptop.state.facts;
  const drawn = results.main.entrants.findLast((id) => id !== results.main.drawn);
  const result = { ...results.main, id: newId(), drawn };
  const closing = { prize: 'main', under: lead.appointment, seen: [results.main.id], result };
  await write(laptop, [draft('close', closing)]);
  expect(resultsOf(await backupFrom(laptop))).toMatchObject([
    { warnings: [{ code: 'notFromSeed' }] }
  ]);
});

test('shows nobody as winning two open prizes, or one that awaits its final', async () => {
  const day = prizeWith({ name: 'Day', until: '2090-01-01T17:00', places: 1 });
  const { laptop } = await leadWithRuns({
    prize: prizeWith({ finalists: 2 }),
    morePrizes: { one: day, two: { ...day, until: '2090-01-02T17:00' } }
  });
  const lines = resultsOf(await backupFrom(laptop));
  expect(lines.map(({ winners }) => winners)).toEqual([['Ann'], ['Bo'], []]);
  expect(lines[2].warnings).toEqual([{ code: 'finalNotPlayed', device: null }]);
});

test('of two versions of one device’s log, takes the one in the newer file', async () => {
  const laptop = await leadDevice(event);
  const { state, entries, records } = laptop;
  const earlier = structuredClone({ state, entries, records });
  await playOn(laptop, 'Ann', 'expert');
  const lost = await backupFrom(laptop);
  Object.assign(laptop, earlier);
  laptop.self.now += 1000;
  await playOn(laptop, 'Bo');
  expect(resultsOf(lost, await backupFrom(laptop))).toMatchObject([{ winners: ['Bo'] }]);
});

test('merges backups of version 1, with their edits and their result', () => {
  const [ann, bo] = [oldRun('expert', 'Ann', 'Left'), oldRun('still', 'Bo', 'Right')];
  const renamed = { ...bo, run: edited(bo.run, 'name', 'Bea') };
  const files = [oldFile('Left', [ann, renamed]), oldFile('Right', [bo])];
  expect(resultsOf(...files)).toMatchObject([
    { closed: false, board: rowsOf(ann, renamed), winners: ['Ann', 'Bea'] }
  ]);

  const closedOn = (name, { run }) => {
    const result = { closedAt: 5, closedOn: name, winners: [run.id], drawn: null, tickets: 1 };
    return oldFile(name, [], { event: { ...event, result } });
  };
  expect(resultsOf(...files, closedOn('Right', bo))).toMatchObject([
    { closed: true, winners: ['Bea'] }
  ]);
  const [disputed] = resultsOf(...files, closedOn('Right', bo), closedOn('Left', ann));
  expect(disputed.closed).toBe(false);
  expect(disputed.warnings).toContainEqual({ code: 'conflict', device: 'Right' });
});

test('a backup of version 1 that was made after the hours counts as its device’s finish', () => {
  const timed = eventWith({ prize: prizeWith({ until: '2020-01-01T18:00' }) });
  const endedAt = Date.UTC(2020, 0, 1, 12);
  const at = (id, bot, madeAt) =>
    oldFile(id, [oldRun(bot, id, id, { endedAt })], { event: timed, madeAt });
  expect(resultsOf(at('Left', 'expert', Date.now()), at('Right', 'still', endedAt))).toMatchObject([
    { winners: ['Left', 'Right'], warnings: [{ code: 'notFinished', device: 'Right' }] }
  ]);
});

test('with both versions, a run counts once, and a new edit beats an old one', async () => {
  const laptop = await leadDevice(event);
  const tablet = await joinedDevice(laptop, 'Left');
  const ann = oldRun('expert', 'Ann', tablet.self.deviceId, {
    revisions: { name: 9, hidden: 0, staff: 0 }
  });
  await takeOldData(tablet, { event, records: [ann] });
  await finish(tablet, 'staff');
  await handOver(tablet, laptop);
  await editPlayer(laptop, ann.run, { name: 'Anne' });
  expect(resultsOf(oldFile(tablet.self.deviceId, [ann]), await backupFrom(laptop))).toMatchObject([
    { board: [{ name: 'Anne' }], warnings: [] }
  ]);
});

test('prints a line for each event’s prize, and leaves a false score out with a warning', () => {
  const cheat = oldRun('still', 'Cheat', 'Left', { score: 99_999 });
  const later = {
    ...eventWith({ prize: prizeWith({ name: 'Later' }) }),
    id: 'later-event',
    createdAt: event.createdAt + 1
  };
  expect(resultsOf(oldBackup({ event: later }, []), oldFile('Left', [cheat]))).toMatchObject([
    { prize: 'The Cup', board: [], warnings: [{ code: 'refused' }] },
    { prize: 'Later' }
  ]);
});

test('reads the stored backup of version 1', () => {
  expect(JSON.parse(run('tests/stored/backup-v1.json').stdout)).toMatchObject({
    prize: 'The Cup',
    closed: true,
    winners: ['Regular bot']
  });
});

const GOOD = oldFile('Left', [oldRun('still', 'Ann', 'Left')]);

test.each([
  ['cut short', () => file(GOOD.slice(0, -9))],
  ['is empty', () => file('')],
  ['not a Thrifty backup', () => 'package.json'],
  ['newer version', () => file(GOOD.replace('"version":1', '"version":99'))],
  ['Cannot read', () => 'missing.json'],
  ['Cannot read', () => folder]
])('names the file, says "%s", and prints no result', (cause, source) => {
  const path = source();
  const { status, stdout, stderr } = run(file(GOOD), path);
  expect([status, stdout]).toEqual([1, '']);
  for (const part of [path, cause]) expect(stderr).toContain(part);
});

test('says so when there is no prize', () => {
  expect(run(file(oldBackup({ event: eventWith() }, [])))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no event that has a prize')
  });
});
