// Encrypts a player's details to the organiser's key. docs/formats.md describes the result.
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import type { PrivateDetails, Run, SealedDetails } from '$lib/thrifty/boards/run';
import { Details } from '$lib/thrifty/record/contact-kinds';
import { open, seal, type Context } from './hpke';
import type { KeyPair } from './key-pair';

type Place = Pick<Run, 'id' | 'eventId'>;

const INFO = utf8ToBytes(/* @wc-ignore */ 'thrifty contact 1');
/** Padding keeps a message's length from telling how long the address in it is. */
const BLOCK = 128;

const keyTag = (publicKey: string): string => publicKey.slice(0, 8);

/** A message opens only under the run that it was sealed for. */
function contextOf(publicKey: string, { id, eventId }: Place): Context {
  return { publicKey: hexToBytes(publicKey), info: INFO, aad: utf8ToBytes(`${eventId}/${id}`) };
}

export async function sealDetails(
  details: PrivateDetails,
  run: Place,
  publicKey: string
): Promise<SealedDetails> {
  const text = utf8ToBytes(JSON.stringify(details));
  const padded = new Uint8Array(Math.ceil(text.length / BLOCK) * BLOCK).fill(' '.charCodeAt(0));
  padded.set(text);
  const sealed = base64urlnopad.encode(await seal(padded, contextOf(publicKey, run)));
  return { to: keyTag(publicKey), sealed };
}

/** Undefined if none of the keys opens it. */
export async function openDetails(
  { to, sealed }: SealedDetails,
  run: Place,
  keys: KeyPair[]
): Promise<PrivateDetails | undefined> {
  const key = keys.find(({ publicKey }) => keyTag(publicKey) === to);
  if (!key) return undefined;
  try {
    const context = contextOf(key.publicKey, run);
    const text = await open(base64urlnopad.decode(sealed), context, hexToBytes(key.secretKey));
    return v.parse(Details, JSON.parse(new TextDecoder().decode(text)));
  } catch {
    // Anyone who knows the public key can seal anything, so this is bad input and not a fault.
    return undefined;
  }
}
