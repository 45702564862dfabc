import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import { edited, erased, toStoredRun } from '$lib/thrifty/boards/run';
import { eventOf } from '$lib/thrifty/record/facts';
import { readEventFile } from '$lib/thrifty/record/files';
import { erasePlayer } from '$lib/thrifty/record/moderation';
import { takeOldData } from '$lib/thrifty/record/device-log';
import { disconnect, inTransaction } from '$lib/thrifty/runs/database';
import { readDetails, readEventRuns, readRecords } from '$lib/thrifty/runs/store';
import { deleteEvent, withLog } from '$lib/thrifty/runs/stored-log';
import { eventWith } from '$tests/support/events';
import { backupFrom, leadDevice, newDevice, newId, playOn } from '$tests/support/memory-device';
import { dumpDatabase } from '$tests/support/raw-database';
import { botRecord, oldBackup } from '$tests/support/records';
import { rejectionOf } from '$tests/support/refusal';
import { fillAt } from '$tests/support/storage';
import { importFile } from './import';

function wipe() {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
}
beforeEach(wipe);

const event = eventWith();
const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name, seed) =>
  botRecord('still', seed, { name, eventId: event.id })
);
const backup = (records, forOrganiser?) => oldBackup({ event }, records, forOrganiser);
const self = { deviceId: 'this-device', name: 'Laptop', now: Date.now() };
const bring = (file, more = {}) =>
  importFile(
    {
      file: typeof file === 'string' ? new Blob([file]) : file,
      via: 'file',
      self,
      hasPin: true,
      ...more
    },
    () => {}
  );
const inLog = (work) =>
  inTransaction((tables) => withLog(tables, event.id, { ...self, newId }, work));
const contacts = async () => [...(await readDetails()).values()].map(({ contact }) => contact);
const withContact = (record, contact) => ({
  ...record,
  details: { contact, consent: 'Yes', ageGroup: '18–24' }
});

const tablet = await leadDevice(event, 'Tablet');
await playOn(tablet, 'Di');
const NEW_BACKUP = await backupFrom(tablet);
const changed = (change) => {
  const data = JSON.parse(NEW_BACKUP);
  change(data);
  return JSON.stringify(data);
};
const stored = async (id = event.id) => readRecords(await readEventRuns(id));

test('backups merge to the same runs in any order, and importing twice changes nothing', async () => {
  const files = [
    backup([ann, bo]),
    backup([{ ...ann, run: edited(ann.run, 'name', 'Anne') }, cy]),
    backup([{ ...ann, run: edited(ann.run, 'staff', true) }, erased(bo.run)])
  ];
  const results = [];
  for (const order of ['012', '021', '102', '120', '201', '210']) {
    wipe();
    for (const at of order) await bring(files[at]);
    results.push(await stored());
  }
  expect(results[0].map(({ run }) => [run.name, run.staff, run.erased])).toEqual([
    ['Anne', true, false],
    ['', false, true],
    ['Cy', false, false]
  ]);
  for (const result of results) expect(result).toEqual(results[0]);
  for (const file of files)
    expect(await bring(file)).toMatchObject({ addedRuns: 0, addedChanges: 0 });
});

test('runs that fail the check are listed and left out, and the rest come in', async () => {
  const data = JSON.parse(
    backup([
      ann,
      { ...bo, run: { ...bo.run, score: 99_999 } },
      { ...cy, replay: cy.replay.slice(0, -3) }
    ])
  );
  data.runs.push(null, { ...toStoredRun(cy), endedAt: 'noon' });
  const { addedRuns, refused } = await bring(JSON.stringify(data));
  expect(addedRuns).toBe(1);
  expect(refused.map(({ place, name, cause }) => `${place} ${name} ${explain(cause)}`)).toEqual([
    expect.stringMatching(/^2 Bo It claims 99,999 points/),
    expect.stringMatching(/^3 Cy .*cut short/),
    expect.stringMatching(/^4 .*damaged/),
    expect.stringMatching(/^5 Cy Its endedAt/)
  ]);
});

test('a file that an editor saved again reads the same', async () => {
  await bring(
    `\ufeff${JSON.stringify(JSON.parse(backup([ann])), null, '\t').replaceAll('\n', '\r\n')}\r\n`
  );
  expect(await stored()).toMatchObject([ann]);
});

test.each([
  ['cut short', backup([ann, bo]).slice(0, -30)],
  ['not a Thrifty backup', '{"runs":[]}'],
  ['not a Thrifty backup', 'Name,Score\r\nAnn,5'],
  ['is empty', ''],
  ['newer version', backup([ann]).replace('"version":1', '"version":3')],
  ['cut short', NEW_BACKUP.slice(0, -30)],
  ['bundle.entries.1.stamp', changed(({ bundle }) => (bundle.entries[1].stamp = 'noon'))],
  ['its entries', changed(({ bundle }) => bundle.entries.splice(1, 1))],
  ['event.id', changed(({ bundle }) => (bundle.eventId = 'another'))],
  ['newer version', changed(({ bundle }) => (bundle.entries[1].data.settings.rulesVersion = 999))],
  ['settings.timeZone', backup([ann]).replace('Europe/Berlin', 'Nowhere')],
  ['128 MB', { size: 128 * 2 ** 20 + 1 }]
])('refuses with "%s" and changes nothing', async (cause, file) => {
  expect(await rejectionOf(bring(file))).toMatch(cause);
  expect(await stored()).toEqual([]);
});

test('codes from another event are refused', async () => {
  const refusal = await rejectionOf(bring(NEW_BACKUP, { via: 'codes', onlyEventId: 'ours' }));
  expect(refusal).toMatch(/other event|different event/);
  expect(await stored()).toEqual([]);
});

test.each(['entries', 'runs', 'standings', 'logs', 'details'])(
  'an import that fills storage at %s changes nothing, and works later',
  async (table) => {
    await bring(backup([ann]));
    const before = await dumpDatabase('thrifty');
    const file = changed((data) => {
      data.runs = [{ ...toStoredRun(bo), details: withContact(bo, 'bo@example.org').details }];
    });
    const makeRoom = fillAt(table);
    await expect(bring(file)).rejects.toThrow('Full');
    expect(await dumpDatabase('thrifty')).toBe(before);
    makeRoom();
    expect(await bring(file)).toMatchObject({ addedRuns: 2, addedDetails: 1, sender: 'Tablet' });
  }
);

test('a run that two devices have each upgraded is one run, and is not reported as new', async () => {
  const other = newDevice(event.id, 'Other');
  await takeOldData(other, { event, records: [ann, bo] });
  await bring(backup([ann]));
  expect(await bring(await backupFrom(other))).toMatchObject({ addedRuns: 1 });
  expect(await stored()).toMatchObject([ann, bo]);
});

test('an erased event stays erased', async () => {
  await bring(backup([ann]));
  await inTransaction((tables) => deleteEvent(tables, event.id));
  for (const file of [backup([ann]), NEW_BACKUP])
    expect(await rejectionOf(bring(file))).toContain('erased');
  expect(await dumpDatabase('thrifty')).not.toMatch(/Ann|Winter/);
});

test('private details stay through a plain backup, and go with an erasure', async () => {
  const record = withContact(ann, 'ann@example.org');
  for (const file of [backup([record], true), backup([record])]) await bring(file);
  expect(await contacts()).toEqual(['ann@example.org']);
  for (const file of [backup([erased(ann.run)]), backup([record], true)]) await bring(file);
  expect(await stored()).toMatchObject([erased(ann.run)]);
  expect(await dumpDatabase('thrifty')).not.toMatch(/ann@|Ann/);
});

test('an erased player’s contact leaves their Guest runs in that event, and no old file brings it back', async () => {
  const guestAt = (eventId, seed) =>
    withContact(botRecord('still', seed, { eventId }), ' ANN@example.org');
  const [known, unknown] = [guestAt(event.id, 7), guestAt(event.id, 8)];
  const own = withContact(ann, 'ann@example.org');
  await bring(backup([own, known, withContact(bo, 'bo@example.org')], true));
  await bring(oldBackup({}, [{ ...guestAt('none', 9), details: { ...own.details } }], true));
  await inLog((log) => erasePlayer(log, 'Ann'));
  for (const records of [[], [known], [own, known, unknown], [unknown]]) {
    await bring(backup(records, true));
    expect((await contacts()).sort()).toEqual(['ann@example.org', 'bo@example.org']);
    expect((await readDetails()).has(ann.run.id)).toBe(false);
  }
});

test.each([{ contact: 'ann@example.org' }, { ageGroup: '18–24' }])(
  'a device without a PIN takes no backup that holds %j',
  async (given) => {
    const records = [bo, { ...ann, details: { contact: '', consent: '', ageGroup: '', ...given } }];
    expect(await rejectionOf(bring(backup(records, true), { hasPin: false }))).toContain(
      'Set a PIN'
    );
    expect(await stored()).toEqual([]);
    expect(await bring(backup(records), { hasPin: false })).toMatchObject({ addedRuns: 2 });
  }
);

test('the stored backup and event pack of format 1 open whole', async () => {
  const [pack, text] = ['event', 'backup'].map((kind) =>
    readFileSync(`tests/stored/${kind}-v1.json`, 'utf8')
  );
  const written = JSON.parse(text);
  expect(readEventFile(pack).event).toMatchObject(JSON.parse(pack).event);
  expect(await bring(text)).toMatchObject({ addedRuns: 3, addedDetails: 1, refused: [] });
  const eventNow = () => inLog(async (log) => eventOf(log.state.facts, await log.readPictures()));
  expect(await eventNow()).toMatchObject(written.event);
  const details = await readDetails();
  expect(
    (await stored()).map((record) => ({
      ...toStoredRun(record),
      details: details.get(record.run.id)
    }))
  ).toMatchObject(written.runs);

  wipe();
  expect(await bring(pack)).toMatchObject({ isPack: true });
  expect(await eventNow()).toMatchObject(JSON.parse(pack).event);
});

test('the tournament in a stored backup opens whole, once', async () => {
  const text = readFileSync('tests/stored/backup-v1-progress.json', 'utf8');
  const { tournament, progress } = JSON.parse(text);
  const { eventId, ...result } = await bring(text);
  expect(result).toMatchObject({ progress, refused: [] });
  expect(await bring(text)).toMatchObject({ addedChanges: 0 });
  const { facts } = await inTransaction(({ logs }) => logs.get(eventId));
  expect(facts.tournament).toMatchObject({ players: tournament.players, log: tournament.log });
});
