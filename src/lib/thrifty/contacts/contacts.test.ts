// Contacts in a device's database, from version 1's plain ones to their deletion.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eventWith } from '$tests/support/events';
import { dumpDatabase } from '$tests/support/raw-database';
import { botRecord } from '$tests/support/records';
import { newStorage } from '$tests/support/storage';

const DAY = 86_400_000;
const OLD_BACKUP = readFileSync('tests/stored/backup-v1.json', 'utf8');
const old = JSON.parse(OLD_BACKUP);
const oldRun = old.runs.find(({ details }) => details);
const event = eventWith({ timeZone: 'UTC' });
let app;

async function newDevice() {
  await newStorage();
  vi.resetModules();
  app = {
    ...(await import('$lib/booth/backup/export')),
    ...(await import('$lib/booth/backup/import')),
    ...(await import('$lib/booth/events/manage')),
    ...(await import('$lib/thrifty/record/moderation')),
    ...(await import('$lib/thrifty/runs/record')),
    ...(await import('./keys')),
    ...(await import('./read')),
    ...(await import('./sealing')),
    ...(await import('./upkeep'))
  };
}
beforeEach(newDevice);
afterEach(() => vi.restoreAllMocks());

function bring(text) {
  const self = { deviceId: 'here', name: 'Here', now: Date.now() };
  return app.importFile({ file: new Blob([text]), via: 'file', self, hasPin: true }, () => {});
}
const withState = (work, id = event.id) => app.inRecord(async ({ state }) => work(state), id);
const addresses = async (id = event.id) =>
  [...(await app.readContacts(id)).byRun.values()].map(({ contact }) => contact).sort();

async function startWith(...names) {
  await app.startEvent(event);
  const key = await withState(({ trustedKey }) => trustedKey);
  for (const [seed, name] of names.entries()) {
    const record = botRecord('still', seed, { name, eventId: event.id });
    const given = { contact: `${name}@example.org`, consent: 'Yes.', ageGroup: '18–24' };
    await app.storeRuns([{ ...record, details: await app.sealDetails(given, record.run, key) }]);
  }
}

test('only the recovery file lets another device read a backup’s contacts', async () => {
  await startWith('ann');
  const { text } = await app.backupOf(event.id);
  const recovery = await withState(app.writeKeyFile);
  for (const secret of ['ann@', '18–24', JSON.parse(recovery).secretKeys[0]])
    expect(text).not.toContain(secret);

  await newDevice();
  await bring(text);
  expect(await app.readContacts(event.id)).toMatchObject({ byRun: new Map(), unreadable: 1 });
  for (const [file, code] of [
    [text, 'key.notKeyFile'],
    ['hello', 'key.notKeyFile'],
    [recovery.replace(event.id, 'f'.repeat(24)), 'key.otherEvent'],
    [recovery.replace('"version":1', '"version":2'), expect.stringMatching(/new/i)],
    [recovery.replace(/\["\w/, '["'), expect.stringMatching(/damaged/)]
  ])
    await expect(withState((state) => app.takeKeyFile(state, file))).rejects.toMatchObject({
      code
    });
  await expect(bring(recovery)).rejects.toMatchObject({ code: 'import.isKey' });
  await withState((state) => app.takeKeyFile(state, recovery));
  expect(await addresses()).toEqual(['ann@example.org']);
});

test('a key that arrives in the settings is not used until it is accepted', async () => {
  await startWith();
  const ours = await withState(({ trustedKey }) => trustedKey);
  const contactKey = '09'.padEnd(64, '0');
  await app.changeSettings({ contactKey });
  await expect.poll(() => withState(app.offeredKey)).toBe(contactKey);
  expect(await withState(({ trustedKey }) => trustedKey)).toBe(ours);
  await withState((state) => app.acceptKey(state, contactKey));
  expect(await withState(app.holdsKey)).toBe(false);
});

test('version 1’s contacts stay readable, are sealed once there is a key, and then reach a backup', async () => {
  const { id } = old.event;
  const { contact, consent, ageGroup } = oldRun.details;
  const kept = new Map([
    [oldRun.id, { contact, ageGroup, prize: { wording: consent, at: null }, marketing: null }]
  ]);
  await bring(OLD_BACKUP);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000 * DAY);
  await app.keepUpContacts();
  expect((await app.readContacts(id)).byRun).toEqual(kept);

  await app.inRecord(app.makeKey, id);
  await app.keepUpContacts();
  expect(await bring(OLD_BACKUP)).toMatchObject({ addedDetails: 0 });
  expect(await dumpDatabase('thrifty')).not.toContain(contact);
  const [{ text }, recovery] = [await app.backupOf(id), await withState(app.writeKeyFile, id)];

  await newDevice();
  await bring(text);
  await withState((state) => app.takeKeyFile(state, recovery), id);
  expect((await app.readContacts(id)).byRun).toEqual(kept);
});

test('deleting reaches version 1’s contacts too, and its files do not bring them back', async () => {
  await bring(OLD_BACKUP);
  await app.inRecord(app.deleteAllContacts, old.event.id);
  expect(await bring(OLD_BACKUP)).toMatchObject({ addedDetails: 0 });
  expect(await dumpDatabase('thrifty')).not.toContain(oldRun.details.contact);
});

test('an erased player’s contact is gone, also after an earlier backup is imported', async () => {
  await startWith('ann', 'bo');
  const { text } = await app.backupOf(event.id);
  await app.inRecord((log) => app.erasePlayer(log, 'ann'));
  await bring(text);
  expect(await addresses()).toEqual(['bo@example.org']);
  expect(await app.readContacts(event.id)).toMatchObject({ unreadable: 0 });
});

test('a new event’s contacts outlast wrong clock readings, and go on the third day after its date', async () => {
  await startWith('ann');
  const { text } = await app.backupOf(event.id);
  const clock = vi.spyOn(Date, 'now');
  async function addressesOn(...days) {
    for (const day of days) {
      clock.mockReturnValue(event.createdAt + day * DAY);
      await app.keepUpContacts();
    }
    return addresses();
  }
  expect(await addressesOn(4000, 4000, 4000.5, 1, 500, 501, 2, 90)).toHaveLength(1);
  expect(await addressesOn(91, 92)).toHaveLength(1);
  expect(await addressesOn(93)).toEqual([]);
  await bring(text);
  expect(await app.readContacts(event.id)).toEqual({
    byRun: new Map(),
    unreadable: 0,
    areDeleted: true
  });
});
