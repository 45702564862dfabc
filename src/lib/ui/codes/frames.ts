import { base32nopad } from '@scure/base';
import CRC32 from 'crc-32';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { trimmedEnd } from '$lib/core/truncate';
import { fail } from '$lib/core/errors/error';

// Capitals, digits and slashes only, which a QR code packs most tightly.
const MARK = 'THRIFTY';
const VERSION = 1;
const FRAME = /^THRIFTY\/(\d+)\/([0-9A-Z]+)\/(\d+)\/(\d+)\/([A-Z2-7]+)$/;
/** Small enough for a laptop's camera to read off a tablet that is held by hand. */
export const QUICK_CODES = { bytes: 400, perSecond: 10 };
/** For a visitor's phone, which is smaller and less steady: 45 squares across at most. */
export const EASY_CODES = { bytes: 120, perSecond: 3 };
export const MAX_FRAMES = 600;
const MAX_TEXT_BYTES = 4 * 2 ** 20;
/** Deflate can unpack to a thousand times its size, so it is fed this much at a time. */
const CHUNK_BYTES = 1024;

const checksum = (bytes: Uint8Array): string => (CRC32.buf(bytes) >>> 0).toString(36).toUpperCase();

/** Splits text into the contents of a cycle of QR codes. */
export function toFrames(text: string, bytesPerFrame = QUICK_CODES.bytes): string[] {
  const packed = deflateSync(strToU8(text), { level: 9 });
  const count = Math.max(1, Math.ceil(packed.length / bytesPerFrame));
  const size = Math.ceil(packed.length / count);
  const id = checksum(packed);
  return Array.from({ length: count }, (_, at) => {
    const part = base32nopad.encode(packed.subarray(at * size, (at + 1) * size));
    return [MARK, VERSION, id, at, count, part].join('/');
  });
}

export const isFrame = (code: string): boolean => code.startsWith(`${MARK}/`);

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

/** Null as soon as the text passes its limit. */
function inflated(packed: Uint8Array): string | null {
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  const stream = new Inflate((part, isLast) => {
    bytes += part.length;
    text += decoder.decode(part, { stream: !isLast });
  });
  for (let at = 0; at < packed.length && bytes <= MAX_TEXT_BYTES; at += CHUNK_BYTES)
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  return bytes > MAX_TEXT_BYTES ? null : text;
}

/** Gathers frames in any order. Frames of another cycle start it afresh. */
export class FrameCollector {
  total = 0;
  private id = '';
  private parts = new Map<number, string>();

  get count(): number {
    return this.parts.size;
  }

  /** The whole text once its last frame is in, otherwise null. Throws when it is not one of ours. */
  add(frame: string): string | null {
    const [mark, version] = frame.split('/', 2);
    if (mark !== MARK) fail('code.foreign');
    if (Number(version) > VERSION) fail('code.newer');
    const [, , id, at, total, part] = FRAME.exec(frame) ?? [];
    if (!id || Number(at) >= Number(total) || Number(total) > MAX_FRAMES) fail('code.cut');

    if (id !== this.id || Number(total) !== this.total)
      [this.id, this.total, this.parts] = [id, Number(total), new Map()];
    this.parts.set(Number(at), part);
    return this.count === this.total ? this.assemble() : null;
  }

  private assemble(): string {
    const parts = [...this.parts].sort(([a], [b]) => a - b);
    // Whole or damaged, the next cycle starts afresh.
    const { id } = this;
    this.id = '';
    let text: string | null;
    try {
      const packed = Uint8Array.from(parts.flatMap(([, part]) => [...base32nopad.decode(part)]));
      if (checksum(packed) !== id) fail('code.cut');
      text = inflated(packed);
    } catch {
      fail('code.cut');
    }
    return text ?? fail('code.tooLarge', { limit: MAX_TEXT_BYTES / 2 ** 20 });
  }
}
