import { Inflate } from 'fflate';
import { fail } from '$lib/core/errors/error';
import { FountainDecoder } from './fountain';
import { checksumOf, type Frame } from './frames';

/** A glimpse of another screen must not throw away what has been read of this one. */
const MAX_UNFINISHED_TEXTS = 4;
/** Deflate can unpack to a thousand times its size, so it is fed this much at a time. */
const CHUNK_BYTES = 1024;

function inflate(packed: Uint8Array, maxBytes: number): string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let [text, bytes] = ['', 0];
  const stream = new Inflate((part, isLast) => {
    bytes += part.length;
    text += decoder.decode(part, { stream: !isLast });
  });
  try {
    for (let at = 0; at < packed.length && bytes <= maxBytes; at += CHUNK_BYTES)
      stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  } catch {
    fail('code.cut');
  }
  if (bytes > maxBytes) fail('code.tooLarge', { limit: maxBytes / 2 ** 20 });
  return text;
}

/** Gathers frames in any order, and keeps the frames of different texts apart. */
export class FrameCollector {
  /** How far the text of the latest frame has come. */
  progress = { count: 0, total: 0 };
  /** By text, with the one seen longest ago first. */
  private readonly decoders = new Map<string, FountainDecoder>();

  /** The whole text once enough frames are in, otherwise null. Throws when the text is damaged. */
  add(frame: Frame): string | null {
    const decoder = this.decoders.get(frame.textId) ?? new FountainDecoder(frame.partCount);
    this.decoders.delete(frame.textId);
    decoder.add(frame.number, frame.bytes);
    this.progress = { count: decoder.count, total: frame.partCount };

    const packed = decoder.whole()?.subarray(0, frame.packedBytes);
    if (!packed) {
      this.keep(frame.textId, decoder);
      return null;
    }
    if (checksumOf(packed) !== frame.checksum) fail('code.cut');
    return inflate(packed, frame.maxTextBytes);
  }

  private keep(textId: string, decoder: FountainDecoder): void {
    this.decoders.set(textId, decoder);
    const [oldest] = this.decoders.keys();
    if (this.decoders.size > MAX_UNFINISHED_TEXTS) this.decoders.delete(oldest);
  }
}
