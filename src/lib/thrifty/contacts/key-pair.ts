import { x25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { spokenCode } from '$lib/core/short-code';

/** Both halves are in hexadecimal. */
export interface KeyPair {
  publicKey: string;
  secretKey: string;
}

export function keyPairOf(secretKey: string): KeyPair {
  return { secretKey, publicKey: bytesToHex(x25519.getPublicKey(hexToBytes(secretKey))) };
}

export const newKeyPair = (): KeyPair => keyPairOf(bytesToHex(x25519.utils.randomSecretKey()));

/** Whether anything can be sealed to it. A few values are not keys. */
export function isUsable(publicKey: string): boolean {
  try {
    x25519.getSharedSecret(x25519.utils.randomSecretKey(), hexToBytes(publicKey));
    return true;
  } catch {
    return false;
  }
}

/** Sixteen characters by which people can tell that two devices have the same key. */
export function keyCode(publicKey: string): string {
  const hash = sha256(hexToBytes(publicKey)).values();
  const group = (): string => spokenCode(4, (letters) => (hash.next().value ?? 0) % letters);
  return Array.from({ length: 4 }, group).join('-');
}
