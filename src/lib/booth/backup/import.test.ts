import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test } from 'vitest';
import { erased } from '$lib/thrifty/boards/merge';
import { edited, toStoredRun } from '$lib/thrifty/boards/run';
import { disconnect, readEventRuns, readRecords } from '$lib/thrifty/runs/store';
import { eventWith } from '$tests/support/events';
import { botRecord } from '$tests/support/records';
import { rejectionOf } from '$tests/support/refusal';
import { readBackupOrPack, writeBackup } from '$lib/thrifty/record/files';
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
const backup = (records, forOrganiser?) =>
  writeBackup({ event, devices: [] }, records, forOrganiser);
const bring = (file, erasedEventIds = [], hasPin = true) =>
  importFile(
    {
      file: typeof file === 'string' ? new Blob([file]) : file,
      erasedEventIds,
      hasPin,
      calendar: event.settings
    },
    () => {}
  );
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
  for (const file of files) expect(await bring(file)).toMatchObject({ added: 0, updated: 0 });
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
  const { added, refused } = await bring(JSON.stringify(data));
  expect(added).toBe(1);
  expect(refused.map(({ place, name, reason }) => `${place} ${name} ${reason}`)).toEqual([
    expect.stringMatching(/^2 Bo It claims 99999 points/),
    expect.stringMatching(/^3 Cy .*cut short/),
    expect.stringMatching(/^4 .*damaged/),
    expect.stringMatching(/^5 Cy Its endedAt/)
  ]);
});

test('a file that an editor saved again reads the same', async () => {
  await bring(
    `\ufeff${JSON.stringify(JSON.parse(backup([ann])), null, '\t').replaceAll('\n', '\r\n')}\r\n`
  );
  expect(await stored()).toEqual([ann]);
});

test.each([
  ['cut short', backup([ann, bo]).slice(0, -30)],
  ['not a Thrifty backup', '{"runs":[]}'],
  ['not a Thrifty backup', 'Name,Score\r\nAnn,5'],
  ['is empty', ''],
  ['newer version', backup([ann]).replace('"version":1', '"version":2')],
  ['settings.timeZone', backup([ann]).replace('Europe/Berlin', 'Nowhere')],
  ['128 MB', { size: 128 * 2 ** 20 + 1 }]
])('refuses with "%s" and changes nothing', async (cause, file) => {
  expect(await rejectionOf(bring(file))).toMatch(cause);
  expect(await stored()).toEqual([]);
});

test('an erased event stays erased', async () => {
  expect(await rejectionOf(bring(backup([ann]), [event.id]))).toContain('erased');
  expect(await stored()).toEqual([]);
});

test('private details travel only in the marked export, and go with an erasure', async () => {
  const record = {
    ...ann,
    details: { contact: 'ann@example.org', consent: 'Yes', ageGroup: '18–24' }
  };
  expect(backup([record])).not.toMatch(/ann@|18–24|"private"/);
  expect(backup([record], true)).toContain('"private"');
  for (const file of [backup([record], true), backup([record])]) await bring(file);
  expect(await stored()).toEqual([record]);
  for (const file of [backup([erased(ann.run)]), backup([record], true)]) await bring(file);
  expect(await stored()).toEqual([erased(ann.run)]);
});

test.each([{ contact: 'ann@example.org' }, { ageGroup: '18–24' }])(
  'a device without a PIN takes no backup that holds %j',
  async (given) => {
    const records = [bo, { ...ann, details: { contact: '', consent: '', ageGroup: '', ...given } }];
    expect(await rejectionOf(bring(backup(records, true), [], false))).toContain('Set a PIN');
    expect(await stored()).toEqual([]);
    expect(await bring(backup(records), [], false)).toMatchObject({ added: 2 });
  }
);

test('the stored backup and event pack of format 1 open whole', async () => {
  const [pack, text] = ['event', 'backup'].map((kind) =>
    readFileSync(`tests/stored/${kind}-v1.json`, 'utf8')
  );
  const written = JSON.parse(text);
  expect(readBackupOrPack(pack).event).toMatchObject(JSON.parse(pack).event);
  expect(await bring(text)).toMatchObject({
    event: written.event,
    added: written.runs.length,
    refused: []
  });
  expect((await stored(written.event.id)).map((record) => toStoredRun(record, true))).toMatchObject(
    written.runs
  );
});
