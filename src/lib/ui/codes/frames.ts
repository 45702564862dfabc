// @wc-ignore-file
// The text of one QR code. docs/formats.md describes both versions.
import { base32nopad } from '@scure/base';
import CRC32 from 'crc-32';
import { deflateSync, strToU8 } from 'fflate';
import { trimmedEnd } from '$lib/core/truncate';
import { fail } from '$lib/core/errors/error';
import { encodePacket } from './fountain';

// Capitals, digits and slashes only, which a QR code packs most tightly.
const MARK = 'THRIFTY';
const MEGABYTE = 2 ** 20;
/** Version 1 is a fixed list of frames, which can also be copied or stepped through by hand. */
const LIST = {
  version: 1,
  pattern: /^THRIFTY\/1\/([0-9A-Z]+)\/(\d+)\/(\d+)\/([A-Z2-7]+)$/,
  maxParts: 600,
  maxTextBytes: 4 * MEGABYTE
};
/** Version 2 is an endless stream of frames, in which a missed one need not come round again. */
const STREAM = {
  version: 2,
  pattern: /^(THRIFTY\/2\/([0-9A-Z]+)\/(\d{1,9})\/(\d{1,9})\/([A-Z2-7]+))\/([0-9A-Z]+)$/,
  maxParts: 16_000,
  maxTextBytes: 16 * MEGABYTE
};

/** QR version 16 at most, which a laptop's camera reads off a tablet that is held by hand. */
export const QUICK_CODES = { bytes: 500, perSecond: 10 };
/** For a visitor's phone, which is smaller and less steady: 45 squares across at most. */
export const EASY_CODES = { bytes: 120, perSecond: 3 };

export interface Frame {
  /** The same for all frames of one text, and different for any other. */
  textId: string;
  number: number;
  partCount: number;
  bytes: Uint8Array;
  /** The checksum of the deflated text. */
  checksum: string;
  /** The length of the deflated text, where padding may follow it. */
  packedBytes?: number;
  maxTextBytes: number;
}

export interface FrameStream {
  /** The fewest frames that carry the text. */
  partCount: number;
  frame: (number: number) => string;
}

export const checksumOf = (bytes: Uint8Array): string =>
  (CRC32.buf(bytes) >>> 0).toString(36).toUpperCase();

/** The size that spreads `length` bytes evenly over the fewest parts of at most `most`. */
const partSize = (length: number, most: number): number =>
  Math.ceil(length / Math.max(1, Math.ceil(length / most)));

/** A text as a fixed list of frames. */
export function toFrames(text: string, bytesPerFrame: number): string[] {
  const packed = deflateSync(strToU8(text), { level: 9 });
  const size = partSize(packed.length, bytesPerFrame);
  const count = Math.ceil(packed.length / size);
  const checksum = checksumOf(packed);
  return Array.from({ length: count }, (_, at) => {
    const part = base32nopad.encode(packed.subarray(at * size, (at + 1) * size));
    return [MARK, LIST.version, checksum, at, count, part].join('/');
  });
}

/** A text as an endless stream of frames. Throws when no scanner would take so much. */
export function toFrameStream(text: string, bytesPerFrame = QUICK_CODES.bytes): FrameStream {
  const bytes = strToU8(text);
  if (bytes.length > STREAM.maxTextBytes) fail('export.tooLargeForCodes');
  const packed = deflateSync(bytes);
  const size = partSize(packed.length, bytesPerFrame);
  const partCount = Math.ceil(packed.length / size);
  if (partCount > STREAM.maxParts) fail('export.tooLargeForCodes');
  const checksum = checksumOf(packed);

  function frame(number: number): string {
    const packet = base32nopad.encode(encodePacket(packed, size, number));
    const body = [MARK, STREAM.version, checksum, number, packed.length, packet].join('/');
    return `${body}/${checksumOf(strToU8(body))}`;
  }
  return { partCount, frame };
}

export const isFrame = (code: string): boolean => code.startsWith(`${MARK}/`);

function fromBase32(text: string): Uint8Array {
  try {
    return base32nopad.decode(text);
  } catch {
    fail('code.cut');
  }
}

function readListFrame(code: string): Frame {
  const [, checksum, at, count, part] = LIST.pattern.exec(code) ?? fail('code.cut');
  const number = Number(at);
  const partCount = Number(count);
  if (number >= partCount) fail('code.cut');
  if (partCount > LIST.maxParts) fail('code.tooManyParts', { limit: LIST.maxParts });
  return {
    textId: [LIST.version, checksum, partCount].join('/'),
    number,
    partCount,
    bytes: fromBase32(part),
    checksum,
    maxTextBytes: LIST.maxTextBytes
  };
}

function readStreamFrame(code: string): Frame {
  const [, body, checksum, number, length, packet, ownChecksum] =
    STREAM.pattern.exec(code) ?? fail('code.cut');
  // One misread frame would spoil every part that is worked out from it.
  if (checksumOf(strToU8(body)) !== ownChecksum) fail('code.cut');
  const bytes = fromBase32(packet);
  const packedBytes = Number(length);
  const partCount = Math.ceil(packedBytes / bytes.length);
  if (partCount < 1) fail('code.cut');
  if (partCount > STREAM.maxParts) fail('code.tooManyParts', { limit: STREAM.maxParts });
  return {
    textId: [STREAM.version, checksum, packedBytes, bytes.length].join('/'),
    number: Number(number),
    partCount,
    bytes,
    checksum,
    packedBytes,
    maxTextBytes: STREAM.maxTextBytes
  };
}

/** Throws when the code is foreign, newer, cut or damaged. */
export function readFrame(code: string): Frame {
  const [mark, digits] = code.split('/', 2);
  if (mark !== MARK) fail('code.foreign');
  const version = Number(digits);
  if (version > STREAM.version) fail('code.newer');
  return version === LIST.version ? readListFrame(code) : readStreamFrame(code);
}

/**
 * The frames in pasted or scanner-typed text, which may be wrapped, be in lower case, or have
 * another mark for the slash, as a scanner set to the wrong keyboard layout types.
 */
export function framesIn(typed: string): string[] {
  const start = /THRIFTY(\W)\d+\1[0-9A-Z]+\1\d+\1/;
  const text = typed.replace(/\s/g, '').toUpperCase();
  const found = start.exec(text);
  if (!found) return /^THRIFTY\W\d/.test(text) ? [text.replace(/\W/g, '/')] : [];
  const frames = text
    .slice(found.index)
    .replaceAll(found[1], '/')
    .split(/(?=THRIFTY\/\d+\/)/);
  return frames.map((frame) => trimmedEnd(frame, /[^A-Z0-9]/));
}
