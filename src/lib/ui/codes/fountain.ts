// A systematic fountain code. The first packets are the parts themselves, and each later one is
// the XOR of about half of them, so nearly any packet stands in for any that was missed.
import { deriveSeed } from '$lib/core/random';

/** One bit for each part. */
type PartSet = Int32Array;

interface Packet {
  parts: PartSet;
  bytes: Uint8Array;
}

const has = (parts: PartSet, part: number): boolean => (parts[part >> 5] & (1 << part)) !== 0;

/** Which parts a packet holds. This is part of the frame format, so it must never change. */
function partsOf(number: number, partCount: number): PartSet {
  const parts = new Int32Array(Math.ceil(partCount / 32));
  if (number >= partCount) {
    for (let word = 0; word < parts.length; word++) parts[word] = deriveSeed(number, word);
    const spareBits = parts.length * 32 - partCount;
    parts[parts.length - 1] &= -1 >>> spareBits;
  }
  const own = number % partCount;
  parts[own >> 5] |= 1 << own;
  return parts;
}

function xorBytes(target: Uint8Array, source: Uint8Array): void {
  for (let at = 0; at < source.length; at++) target[at] ^= source[at];
}

function xorPacket(target: Packet, { parts, bytes }: Packet): void {
  for (let word = 0; word < parts.length; word++) target.parts[word] ^= parts[word];
  xorBytes(target.bytes, bytes);
}

/** The packet with this number, of `whole` cut into parts of `size` bytes and padded with zeros. */
export function encodePacket(whole: Uint8Array, size: number, number: number): Uint8Array {
  const partCount = Math.ceil(whole.length / size);
  const parts = partsOf(number, partCount);
  const bytes = new Uint8Array(size);
  for (let part = 0; part < partCount; part++)
    if (has(parts, part)) xorBytes(bytes, whole.subarray(part * size, (part + 1) * size));
  return bytes;
}

/** Gauss-Jordan elimination, done as packets arrive, so that the last one causes no long pause. */
export class FountainDecoder {
  readonly partCount: number;
  /** By part: the one packet that still holds that part. */
  private readonly pivots = new Map<number, Packet>();

  constructor(partCount: number) {
    this.partCount = partCount;
  }

  /** How many packets have told something new. At `partCount`, all is known. */
  get count(): number {
    return this.pivots.size;
  }

  add(number: number, bytes: Uint8Array): void {
    const packet = { parts: partsOf(number, this.partCount), bytes: bytes.slice() };
    for (const [part, pivot] of this.pivots) if (has(packet.parts, part)) xorPacket(packet, pivot);

    const word = packet.parts.findIndex((bits) => bits !== 0);
    if (word < 0) return;
    const newPart = word * 32 + 31 - Math.clz32(packet.parts[word]);
    for (const pivot of this.pivots.values())
      if (has(pivot.parts, newPart)) xorPacket(pivot, packet);
    this.pivots.set(newPart, packet);
  }

  /** The parts joined in order, padding included, or null while any is unknown. */
  whole(): Uint8Array | null {
    if (this.count < this.partCount) return null;
    const inOrder = [...this.pivots].sort(([a], [b]) => a - b);
    const whole = new Uint8Array(inOrder.reduce((sum, [, { bytes }]) => sum + bytes.length, 0));
    let at = 0;
    for (const [, { bytes }] of inOrder) {
      whole.set(bytes, at);
      at += bytes.length;
    }
    return whole;
  }
}
