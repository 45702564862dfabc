import { base64urlnopad } from '@scure/base';
import CRC32 from 'crc-32';
import { fail } from '$lib/core/errors/error';
import { CHECKSUM_BYTES, HEADER_BYTES, type Sealed } from './encode';

const MARK_TEXT = 'Th';
const VERSION_MASK = 0xf;
const MAX_BYTES = 0xffff;

const textLength = (bytes: number): number => Math.ceil((bytes * 4) / 3);
export const MAX_REPLAY_LENGTH = textLength(MAX_BYTES);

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
