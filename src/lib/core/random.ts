import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from `min` to `max`, both included. */
export type Random = (min: number, max: number) => number;

export const MAX_SEED = 0xffffffff;

/** Spreads every input bit over the output, so that neighbouring seeds share nothing. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** An independent seed for one numbered use of `seed`, such as one round of a game. */
export function deriveSeed(seed: number, stream: number): number {
  return scramble(scramble(seed) + Math.imul(stream + 1, 0x9e3779b9));
}

/** Stored replays depend on this exact sequence, which is why pure-rand is pinned. */
export function createRandom(seed: number): Random {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((n) => deriveSeed(seed, n) | 0));
  return (min, max) => uniformInt(generator, min, max);
}

export function shuffle<T>(random: Random, cards: T[]): T[] {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = random(0, last);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}
