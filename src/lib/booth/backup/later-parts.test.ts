// Spaces make these files long, so that a few runs lie in as many parts.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test } from 'vitest';
import { PART_BYTES } from '$lib/thrifty/record/json-parts';
import { erased } from '$lib/thrifty/boards/run';
import { splitEventFile } from '$lib/thrifty/record/files';
import { editPlayer, erasePlayer } from '$lib/thrifty/record/moderation';
import { disconnect, withDatabase } from '$lib/thrifty/runs/database';
import { readDetails } from '$lib/thrifty/runs/store';
import { eventWith } from '$tests/support/events';
import { backupFrom, leadDevice, playOn } from '$tests/support/memory-device';
import { dumpDatabase } from '$tests/support/raw-database';
import { botRecord, oldBackup } from '$tests/support/records';
import { rejectionOf } from '$tests/support/refusal';
import { importFile } from './import';

function wipe() {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
}
beforeEach(wipe);

const event = eventWith();
const self = { deviceId: 'this-device', name: 'Laptop', now: Date.now() };
const bring = (file, more = {}) =>
  importFile({ file, via: 'file', self, hasPin: true, ...more }, () => {});
const whole = (data) => new Blob([JSON.stringify(data)]);

function inParts(data) {
  const items = data.bundle?.entries ?? data.runs;
  const spaced = items.map((item) => ' '.repeat(PART_BYTES) + JSON.stringify(item));
  const text = JSON.stringify(data, (_, value) => (value === items ? '<list>' : value));
  return new Blob([text.replace('"<list>"', () => `[${spaced}]`)]);
}

const tables = () =>
  withDatabase((database) =>
    Promise.all(['runs', 'replays', 'standings', 'details'].map((name) => database[name].toArray()))
  );

const details = { contact: 'ann@example.org', consent: 'Yes', ageGroup: '' };
const records = ['Ann', 'B"],\\', 'Zoë', 'Ann', ''].map((name, seed) => ({
  ...botRecord('still', seed, { name, eventId: seed === 2 ? 'none' : event.id }),
  details
}));
const OLD = JSON.parse(oldBackup({ event }, records, true));
OLD.runs.splice(2, 0, { ...OLD.runs[0], id: 'a', score: 9 }, { ...OLD.runs[0], replay: 'Th' }, 0);

const tablet = await leadDevice(event, 'Tablet');
const { run } = await playOn(tablet, 'Di');
await playOn(tablet, 'Ed');
await playOn(tablet, 'Flo');
await editPlayer(tablet, run, { name: 'Diana' });
await erasePlayer(tablet, 'Ed');
const NEW = JSON.parse(await backupFrom(tablet));

function changed(change) {
  const data = structuredClone(NEW);
  change(data.bundle.entries);
  return data;
}
const CHEAT = changed((entries) => entries.findLast(({ kind }) => kind === 'run').data.score++);

test.each([
  ['version 1', OLD, { addedRuns: 4, addedDetails: 5 }],
  ['version 2', NEW, { addedRuns: 2 }],
  ['version 2 with a false score', CHEAT, { addedRuns: 1, refusedEntries: 1 }]
])('a backup of %s gives the same in parts as it does whole', async (_, data, expected) => {
  const { parts, count } = await splitEventFile(inParts(data));
  const later = (data.bundle?.entries ?? data.runs).length - 1;
  expect([parts.length, count]).toEqual([later, later]);

  const wanted = [await bring(whole(data)), await tables()];
  expect(wanted[0]).toMatchObject(expected);
  wipe();
  expect([await bring(inParts(data)), await tables()]).toEqual(wanted);
  expect(await bring(inParts(data))).toMatchObject({ addedRuns: 0, addedChanges: 0 });
});

test.each([
  ['bundle.entries.5.stamp', inParts(changed((entries) => (entries[5].stamp = 'noon')))],
  ['its entries', inParts(changed((entries) => entries.splice(5, 1)))],
  ['cut short', inParts(NEW).slice(0, 3.5 * PART_BYTES)],
  [
    'cut short',
    new Blob([inParts(OLD).slice(0, 3.5 * PART_BYTES), '!', inParts(OLD).slice(3.5 * PART_BYTES)])
  ],
  ['Set a PIN', inParts({ ...OLD, runs: [0, OLD.runs[0]] })]
])('a later part is refused with "%s", and nothing is stored', async (cause, file) => {
  expect(await rejectionOf(bring(file, { hasPin: false }))).toContain(cause);
  expect(await tables()).toEqual([[], [], [], []]);
});

test('a file that changes after it was checked is not stored, not even its first parts', async () => {
  await bring(whole(OLD));
  const before = await dumpDatabase('thrifty');
  const file = inParts(NEW);
  const slice = file.slice.bind(file);
  let isChecked = false;
  file.slice = (from, to) => {
    const part = slice(from, to);
    const text = async () =>
      (await slice(from, to).text()).replace('Diana', isChecked ? 'Other' : 'Diana');
    return Object.assign(part, { text });
  };
  const job = { file, via: 'file', self, hasPin: true };
  const importing = importFile(job, ({ checked, total }) => (isChecked = checked === total));
  expect(await rejectionOf(importing)).toContain('could not be read');
  expect(await dumpDatabase('thrifty')).toBe(before);
});

test('another version of a log is noticed in a later part', async () => {
  const held = changed((entries) => entries.splice(4)[0]);
  const [{ writer, stamp }] = held.bundle.entries;
  held.bundle.entries[3].time = stamp - 1;
  held.bundle.heads[writer] = [4, stamp - 1];
  await bring(whole(held));
  expect(await bring(inParts(NEW))).toMatchObject({ addedRuns: 0, forks: ['Tablet'] });
});

test('an erased player’s contact leaves a Guest run in a later part', async () => {
  await bring(new Blob([oldBackup({ event }, [erased(records[0].run)])]));
  await bring(inParts({ ...OLD, runs: [OLD.runs[0], OLD.runs.at(-1)] }));
  expect((await readDetails()).size).toBe(0);
});
