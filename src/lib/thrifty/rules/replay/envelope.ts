import { base64urlnopad } from '@scure/base';
import CRC32 from 'crc-32';
import { fail } from '$lib/core/errors/error';

// The envelope is the same in every format version, so damage is never mistaken for a newer one.
const MARK = 0x4e10;
const MARK_TEXT = 'Th';
const VERSION_MASK = 0xf;
const HEADER_BYTES = 4;
const CHECKSUM_BYTES = 4;
const MAX_BYTES = 0xffff;

const textLength = (bytes: number): number => Math.ceil((bytes * 4) / 3);
export const MAX_REPLAY_LENGTH = textLength(MAX_BYTES);

export interface Sealed {
  version: number;
  body: Uint8Array;
}

export function seal({ version, body }: Sealed): string {
  const bytes = new Uint8Array(HEADER_BYTES + body.length + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, MARK | version);
  view.setUint16(2, bytes.length);
  bytes.set(body, HEADER_BYTES);
  view.setInt32(bytes.length - CHECKSUM_BYTES, CRC32.buf(bytes.subarray(0, -CHECKSUM_BYTES)));
  return base64urlnopad.encode(bytes);
}

function decode(text: string): DataView {
  try {
    const bytes = base64urlnopad.decode(text);
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch {
    fail('replay.edited');
  }
}

/** How many characters a replay that starts like this has, or 0 if its start does not say. */
export const sealedLength = (text: string): number =>
  /^[\w-]{8}/.test(text) ? textLength(decode(text.slice(0, 8)).getUint16(2)) : 0;

export function unseal(text: string): Sealed {
  if (text.length > MAX_REPLAY_LENGTH) fail('replay.tooLarge', { limit: MAX_REPLAY_LENGTH });
  if (!text.startsWith(MARK_TEXT)) fail('replay.foreign');
  const shortest = HEADER_BYTES + CHECKSUM_BYTES;
  if (text.length < textLength(shortest)) fail('replay.onlyStart');
  const expected = textLength(decode(text.slice(0, 8)).getUint16(2));
  if (text.length < expected) fail('replay.cut', { length: text.length, expected });

  const view = decode(text);
  const end = view.byteLength - CHECKSUM_BYTES;
  const covered = new Uint8Array(view.buffer, view.byteOffset, end);
  if (text.length > expected || CRC32.buf(covered) !== view.getInt32(end)) fail('replay.edited');
  return { version: view.getUint16(0) & VERSION_MASK, body: covered.subarray(HEADER_BYTES) };
}
