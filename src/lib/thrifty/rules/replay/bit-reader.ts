import { fail } from '$lib/core/errors/error';

const MAX_NUMBER_BITS = 24;

export class BitReader {
  private read = 0;

  constructor(private readonly bytes: Uint8Array) {}

  bits(count: number): number {
    if (this.read + count > this.bytes.length * 8) fail('replay.endsEarly');
    let value = 0;
    for (let bit = 0; bit < count; bit++, this.read++) {
      value = value * 2 + ((this.bytes[this.read >> 3] >> (7 - (this.read & 7))) & 1);
    }
    return value;
  }

  number(max: number): number {
    let zeros = 0;
    while (zeros <= MAX_NUMBER_BITS && this.bits(1) === 0) zeros++;
    const value = (1 << zeros) + this.bits(zeros) - 1;
    if (value > max) fail('replay.outOfRange');
    return value;
  }

  /** Only zero padding may be left, so that one game has exactly one encoding. */
  end(): void {
    const left = this.bytes.length * 8 - this.read;
    if (left >= 8 || this.bits(left) !== 0) fail('replay.extraData');
  }
}
