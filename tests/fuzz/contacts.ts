import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { expect } from 'vitest';
import { AppError } from '$lib/core/errors/error';
import { MAX_KEY_FILE_BYTES } from '$lib/core/stored-file';
import { countConsents, toContact } from '$lib/thrifty/contacts/contact';
import { seal } from '$lib/thrifty/contacts/hpke';
import { isUsable, keyPairOf } from '$lib/thrifty/contacts/key-pair';
import { addKeys, holdsKey, takeKeyFile, writeKeyFile } from '$lib/thrifty/contacts/keys';
import { openDetails, sealDetails } from '$lib/thrifty/contacts/sealing';
import { newDevice } from '../support/memory-device';
import { COSTLY_JSON, costlyFields, mutatedBytes, mutatedJson, wrapped } from './mutations';

const KEY = keyPairOf('11'.repeat(32));
const RUN = { id: 'run', eventId: 'fair' };
const DETAILS = {
  contact: 'zoë@example.org',
  consent: 'Yes.',
  agreedAt: 5,
  marketing: { wording: 'News, too.', at: 5 },
  ageGroup: '18–24'
};
const { to, sealed } = await sealDetails(DETAILS, RUN, KEY.publicKey);

/** Anyone who knows the public key can seal any text. */
const sealText = (text) =>
  seal(utf8ToBytes(text), {
    publicKey: hexToBytes(KEY.publicKey),
    info: utf8ToBytes('thrifty contact 1'),
    aad: utf8ToBytes(`${RUN.eventId}/${RUN.id}`)
  });

const newState = () => newDevice(RUN.eventId, 'Laptop').state;

function keyFile() {
  const state = newState();
  addKeys(state, [KEY.secretKey, '22'.repeat(32)]);
  return JSON.parse(writeKeyFile(state));
}
export const KEY_FILE = keyFile();

class Unreadable extends Error {}

export const CONTACT_PARSERS = [
  {
    name: 'sealed contact',
    cases: 80,
    inputs: fc.oneof(
      mutatedJson([DETAILS]).map((text) => ({ text })),
      mutatedBytes([base64urlnopad.decode(sealed)]).map((bytes) => ({ bytes }))
    ),
    // What the longest `sealed` can hold.
    largest: 11_900,
    extremes: wrapped(COSTLY_JSON, (text) => ({ text })),
    refusal: Unreadable,
    async read({ text, bytes }) {
      const given = { to, sealed: base64urlnopad.encode(bytes ?? (await sealText(text))) };
      const details = await openDetails(given, RUN, [KEY]);
      if (!details) throw new Unreadable('It is counted as unreadable.');
      // A changed message must never open.
      if (bytes) expect(given.sealed).toBe(sealed);
      expect(countConsents([toContact(details)]).contacts).toBe(details.contact ? 1 : 0);
    }
  },
  {
    name: 'recovery file',
    cases: 200,
    inputs: mutatedJson([KEY_FILE]),
    largest: MAX_KEY_FILE_BYTES - 1000,
    extremes: costlyFields(KEY_FILE, ['secretKeys', 'eventName']),
    refusal: AppError,
    read(text) {
      const state = newState();
      const before = structuredClone(state);
      try {
        takeKeyFile(state, text);
      } catch (error) {
        expect(state).toEqual(before);
        throw error;
      }
      expect(holdsKey(state) && isUsable(state.trustedKey)).toBe(true);
      const other = newState();
      takeKeyFile(other, writeKeyFile(state));
      expect(other.ownKeys).toEqual(state.ownKeys);
    }
  }
];
