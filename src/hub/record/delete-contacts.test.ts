import { expect, onTestFinished, test } from 'vitest';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import { SqliteHub } from '$tests/model/sqlite-hub';
import { DAY, Device, startEvent } from '$tests/support/event-devices';
import { folder } from '$tests/support/hub-fixtures';
import { deleteDueContacts } from './delete-contacts';

test('a hub that no device visits again deletes its contacts, on the third day after their date', async () => {
  const { hall, laptop } = await startEvent();
  const hub = await new SqliteHub(hall, folder()).start();
  onTestFinished(() => hub.stop());
  const { id } = await laptop.play('Ann', 0);
  await laptop.act((log) => recordContacts(log, [{ id, to: '0123abcd', sealed: 'Secret' }]));
  await laptop.set({ deleteContactsAfter: '2026-12-25' });
  await laptop.sync(hub, true);

  const isHeld = [];
  for (let day = 0; day < 4; day++, hall.now += DAY) {
    for (let check = 0; check < 3; check++) await deleteDueContacts(hub.context, hub.writer);
    const reader = new Device(hall, 'Reader');
    await reader.sync(hub, true);
    expect(reader.runWith(id).name).toBe('Ann');
    isHeld.push(reader.stored().includes('Secret'));
  }
  expect(isHeld).toEqual([true, true, true, false]);
});
