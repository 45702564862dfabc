import { beforeEach, expect, test, vi } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import { botRecord } from '$tests/support/records';
import { newStorage } from '$tests/support/storage';

const address = 'http://localhost:4174/';
const guest = botRecord('still', 1);
const named = { ...guest, run: { ...guest.run, name: 'Sam' } };
let app;

beforeEach(async () => {
  await newStorage({ 'thrifty.hub.1': JSON.stringify({ address }) });
  app = {
    ...(await import('./database')),
    ...(await import('./publish')),
    ...(await import('./record'))
  };
  await app.storeRuns([guest, botRecord('still', 2)]);
  await app.withDatabase(({ publications }) =>
    publications.put({ id: guest.run.id, address, eventId: 'none' })
  );
});

/** Sends what is due to a hub that gives this answer. Resolves to what is then noted of the run. */
async function publishTo(status, body) {
  vi.stubGlobal('fetch', async () => Response.json(body, { status }));
  for (const due of await app.duePublications()) await app.publish(due);
  return app.withDatabase(({ publications }) => publications.get(guest.run.id));
}

test('only a chosen run is sent, once as a Guest’s and once more with its name', async () => {
  expect(await app.duePublications()).toMatchObject([{ run: { id: guest.run.id } }]);
  expect(await publishTo(201, { name: '' })).toMatchObject({ listedName: '' });
  expect(await app.duePublications()).toEqual([]);
  await app.storeRuns([named]);
  expect(await publishTo(200, { name: 'Sam' })).toMatchObject({ listedName: 'Sam' });
  expect(await app.duePublications()).toEqual([]);
});

test('remembers that the hub refused the name, and lists the run as a Guest’s', async () => {
  await app.storeRuns([named]);
  expect(await publishTo(201, { name: '', isNameRefused: true })).toMatchObject({
    listedName: '',
    isNameRefused: true
  });
  expect(await app.duePublications()).toEqual([]);
});

test('a run stays due while the hub is busy, and not after it is refused', async () => {
  await expect(publishTo(503, { error: 'Busy.', code: 'hub.busy' })).rejects.toThrow('hub.busy');
  const { refusal } = await publishTo(409, { error: 'No.', code: 'hub.duplicateReplay' });
  expect(explain(refusal)).toContain('under another id');
  expect(await app.duePublications()).toEqual([]);
});
