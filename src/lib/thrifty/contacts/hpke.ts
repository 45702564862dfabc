// One message of HPKE (RFC 9180) in base mode, with X25519, HKDF-SHA256 and ChaCha20-Poly1305.
// The library's own algorithms need `crypto.subtle`, which a page on plain HTTP does not have.
import { concatBytes } from '@noble/hashes/utils.js';
import {
  AEAD_ChaCha20Poly1305,
  KDF_HKDF_SHA256,
  KEM_DHKEM_X25519_HKDF_SHA256
} from '@panva/hpke-noble';
import { CipherSuite } from 'hpke';

const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_ChaCha20Poly1305);

export interface Context {
  /** The receiver's public key. */
  publicKey: Uint8Array;
  info: Uint8Array;
  /** Is not sent, and must be the same to open the message. */
  aad: Uint8Array;
}

/** Resolves to the sender's one-time public key, followed by the ciphertext. */
export async function seal(
  message: Uint8Array,
  { publicKey, info, aad }: Context
): Promise<Uint8Array> {
  const receiver = await suite.DeserializePublicKey(publicKey);
  const { encapsulatedSecret, ciphertext } = await suite.Seal(receiver, message, { info, aad });
  return concatBytes(encapsulatedSecret, ciphertext);
}

/** Rejects if the message was changed, or was sealed for another key or context. */
export async function open(
  sealed: Uint8Array,
  { publicKey, info, aad }: Context,
  secretKey: Uint8Array
): Promise<Uint8Array> {
  const pair = {
    publicKey: await suite.DeserializePublicKey(publicKey),
    privateKey: await suite.DeserializePrivateKey(secretKey)
  };
  const { Nenc } = suite.KEM;
  return suite.Open(pair, sealed.slice(0, Nenc), sealed.slice(Nenc), { info, aad });
}
