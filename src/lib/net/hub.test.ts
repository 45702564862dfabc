import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import { hub } from './hub.svelte';

const address = 'http://localhost:4174/';
const passAt = (admittedAt) => ({
  address,
  token: `token${admittedAt}`,
  role: 'device',
  admittedAt
});
const answerWith = (status, body) =>
  vi.stubGlobal('fetch', async () => Response.json(body, { status }));
const refuseWith = (status, code) => answerWith(status, { error: 'No.', code });

beforeEach(() => void hub.stored.update({ address, pass: passAt(1), refusedPass: undefined }));
afterEach(() => vi.unstubAllGlobals());

test('a device counts as revoked from when the hub refuses its token until the hub takes it', async () => {
  const seen = [];
  for (const setAnswer of [
    () => refuseWith(503, 'hub.databaseDown'),
    () => refuseWith(401, 'hub.unknownToken'),
    () => refuseWith(503, 'hub.databaseDown'),
    () => answerWith(200, { role: 'device' })
  ]) {
    setAnswer();
    await hub.checkCredentials();
    seen.push(hub.isRevoked);
  }
  expect(seen).toEqual([false, true, true, false]);
});

test('a mistyped token does not revoke a device, and pairing again ends a revocation', async () => {
  refuseWith(401, 'hub.unknownToken');
  await expect(hub.call('hello', { token: 'mistyped' })).rejects.toThrow('hub.unknownToken');
  expect(hub.isRevoked).toBe(false);
  await hub.checkCredentials();
  hub.stored.update({ pass: passAt(2) });
  expect(hub.isRevoked).toBe(false);
});

test.each([
  ['https:', /Safari.*open the app at http:\/\/localhost:4174\//],
  ['http:', /^The hub cannot be reached\.$/]
])('explains a failed call to localhost from an %s page', async (protocol, sentence) => {
  vi.stubGlobal('location', { protocol });
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Load failed')));
  expect(await hub.call('hello').catch(explain)).toMatch(sentence);
});
