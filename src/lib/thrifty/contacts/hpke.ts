// One message of HPKE (RFC 9180) in base mode, with X25519, HKDF-SHA256 and ChaCha20-Poly1305.
// It does without `crypto.subtle`, which a page from a hub on plain HTTP does not have.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

type Bytes = Uint8Array;

const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const EMPTY = new Uint8Array();
const BASE_MODE = Uint8Array.of(0);
const VERSION = utf8ToBytes('HPKE-v1');
const KEM = concatBytes(utf8ToBytes('KEM'), Uint8Array.of(0, 0x20));
const SUITE = concatBytes(utf8ToBytes('HPKE'), Uint8Array.of(0, 0x20, 0, 1, 0, 3));

function labeledExtract(suite: Bytes, salt: Bytes, label: string, input: Bytes): Bytes {
  return extract(sha256, concatBytes(VERSION, suite, utf8ToBytes(label), input), salt);
}

function labeledExpand(suite: Bytes, key: Bytes, label: string, info: Bytes, size: number): Bytes {
  const labeled = concatBytes(Uint8Array.of(0, size), VERSION, suite, utf8ToBytes(label), info);
  return expand(sha256, key, labeled, size);
}

export interface Context {
  /** The receiver's public key. */
  publicKey: Bytes;
  info: Bytes;
  /** Is not sent, and must be the same to open the message. */
  aad: Bytes;
}

/** Sections 4.1 and 5.1: the shared secret, and then the key schedule. */
function cipherFor(
  agreed: Bytes,
  enc: Bytes,
  { publicKey, info, aad }: Context
): ReturnType<typeof chacha20poly1305> {
  const extracted = labeledExtract(KEM, EMPTY, 'eae_prk', agreed);
  const bothKeys = concatBytes(enc, publicKey);
  const shared = labeledExpand(KEM, extracted, 'shared_secret', bothKeys, KEY_BYTES);
  const schedule = concatBytes(
    BASE_MODE,
    labeledExtract(SUITE, EMPTY, 'psk_id_hash', EMPTY),
    labeledExtract(SUITE, EMPTY, 'info_hash', info)
  );
  const secret = labeledExtract(SUITE, shared, 'secret', EMPTY);
  const key = labeledExpand(SUITE, secret, 'key', schedule, KEY_BYTES);
  const nonce = labeledExpand(SUITE, secret, 'base_nonce', schedule, NONCE_BYTES);
  return chacha20poly1305(key, nonce, aad);
}

export const newSecretKey = (): Bytes => x25519.utils.randomSecretKey();
export const publicKeyFor = (secretKey: Bytes): Bytes => x25519.getPublicKey(secretKey);

/** Returns the sender's one-time public key, followed by the ciphertext. */
export function seal(message: Bytes, context: Context, oneTimeKey = newSecretKey()): Bytes {
  const enc = publicKeyFor(oneTimeKey);
  const agreed = x25519.getSharedSecret(oneTimeKey, context.publicKey);
  return concatBytes(enc, cipherFor(agreed, enc, context).encrypt(message));
}

/** Throws if the message was changed, or was sealed for another key or context. */
export function open(sealed: Bytes, context: Context, secretKey: Bytes): Bytes {
  const enc = sealed.slice(0, KEY_BYTES);
  const agreed = x25519.getSharedSecret(secretKey, enc);
  return cipherFor(agreed, enc, context).decrypt(sealed.slice(KEY_BYTES));
}
