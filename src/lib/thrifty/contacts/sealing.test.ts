import { hexToBytes } from '@noble/hashes/utils.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { open } from './hpke';
import { isUsable, keyPairOf, newKeyPair } from './key-pair';
import { openDetails, sealDetails } from './sealing';

const key = keyPairOf('11'.repeat(32));
const run = { id: 'run', eventId: 'fair' };
const details = { contact: 'zoë@example.org', consent: 'Yes.', agreedAt: 5, ageGroup: '18–24' };

test('the message of RFC 9180, appendix A.2.1, opens', async () => {
  const secretKey = '8057991eef8f1f1af18f4a9491d16a1ce333f695d4db8e38da75975c4478e0fb';
  const { publicKey } = keyPairOf(secretKey);
  expect(publicKey).toBe('4310ee97d88cc1f088a5576c77ab0cf5c3ac797f3d95139c6c84b5429c59662a');
  const sealed = hexToBytes(
    '1afa08d3dec047a643885163f1180476fa7ddb54c6a8029ea33f95796bf2ac4a' +
      '1c5250d8034ec2b784ba2cfd69dbdb8af406cfe3ff938e131f0def8c8b60b4db21993c62ce81883d2dd1b51a28'
  );
  const [info, aad] = ['Ode on a Grecian Urn', 'Count-0'].map((it) => new TextEncoder().encode(it));
  const context = { publicKey: hexToBytes(publicKey), info, aad };
  expect(new TextDecoder().decode(await open(sealed, context, hexToBytes(secretKey)))).toBe(
    'Beauty is truth, truth beauty'
  );
});

test('details are sealed and opened without crypto.subtle, as on plain HTTP', async () => {
  vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const made = newKeyPair();
  const sealed = await sealDetails(details, run, made.publicKey);
  expect(await openDetails(sealed, run, [key, made])).toEqual(details);
});

test('they open with no other key, under no other run, and not once they are changed', async () => {
  const given = await sealDetails(details, run, key.publicKey);
  const changed = given.sealed.replace(/(?<=^.{60})./, (letter) => (letter === 'A' ? 'B' : 'A'));
  for (const attempt of [
    openDetails(given, run, [{ ...key, secretKey: '22'.repeat(32) }]),
    openDetails(given, { ...run, id: 'other' }, [key]),
    openDetails(given, { ...run, eventId: 'other' }, [key]),
    openDetails({ ...given, sealed: changed }, run, [key]),
    openDetails({ ...given, sealed: 'AAAA' }, run, [key])
  ])
    expect(await attempt).toBeUndefined();
});

test('the ciphertext does not show that two are the same, or that an address is a little longer', async () => {
  const [one, same, longer] = await Promise.all(
    [details, details, { ...details, contact: 'zoë.longer@example.org' }].map((it) =>
      sealDetails(it, run, key.publicKey)
    )
  );
  expect(same.sealed).not.toBe(one.sealed);
  expect(longer.sealed).toHaveLength(one.sealed.length);
});

test('a value that is no key is known as such', () => {
  expect([key.publicKey, '0'.repeat(64)].map(isUsable)).toEqual([true, false]);
});
