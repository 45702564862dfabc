import { base64urlnopad } from '@scure/base';
import CRC32 from 'crc-32';
import { ReplayError } from './error';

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

const edited = (): ReplayError =>
  new ReplayError('edited', 'This replay was edited or damaged: its checksum does not match.');

const cut = (detail: string): ReplayError =>
  new ReplayError('cut', `This replay is cut short: ${detail}. Copy all of it and try again.`);

function decode(text: string): DataView {
  try {
    const bytes = base64urlnopad.decode(text);
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch {
    throw edited();
  }
}

export function unseal(text: string): Sealed {
  if (text.length > MAX_REPLAY_LENGTH) {
    const limit = `${MAX_REPLAY_LENGTH} characters`;
    throw new ReplayError('oversized', `This replay is too large: the limit is ${limit}.`);
  }
  if (!text.startsWith(MARK_TEXT)) {
    throw new ReplayError('foreign', `This is not a Thrifty replay: they begin with "Th".`);
  }
  const shortest = HEADER_BYTES + CHECKSUM_BYTES;
  if (text.length < textLength(shortest)) throw cut('only its start is here');
  const expected = textLength(decode(text.slice(0, 8)).getUint16(2));
  if (text.length < expected) throw cut(`it has ${text.length} of its ${expected} characters`);

  const view = decode(text);
  const end = view.byteLength - CHECKSUM_BYTES;
  const covered = new Uint8Array(view.buffer, view.byteOffset, end);
  if (text.length > expected || CRC32.buf(covered) !== view.getInt32(end)) throw edited();
  return { version: view.getUint16(0) & VERSION_MASK, body: covered.subarray(HEADER_BYTES) };
}
