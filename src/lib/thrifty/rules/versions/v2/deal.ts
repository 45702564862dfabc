import { createRandom, deriveSeed, shuffle } from '$lib/core/random';
import type { MatchRules } from '$lib/thrifty/rules/mode-rules';
import type { Drop } from '$lib/thrifty/rules/round';

/** Far from the streams that seed a generator. */
const VALUE_STREAM = 200;

/**
 * Gives a Classic deal the values of Showdown, which a player can see. Of every four items one is a
 * bargain and one a rip-off, so that no round is short of either.
 */
export function withPlainValues(rules: MatchRules, drops: Drop[], seed: number): Drop[] {
  const random = createRandom(deriveSeed(seed, VALUE_STREAM));
  let hand: number[] = [];
  return drops.map((drop) => {
    if (drop.kind !== 'item') return drop;
    // A bonus item costs too little to be good or poor value.
    if (drop.category === 'bonus') return { ...drop, value: drop.price };
    if (hand.length === 0)
      hand = shuffle(random, [rules.bargainPercent, 100, 100, rules.ripOffPercent]);
    return { ...drop, value: Math.floor((drop.price * (hand.pop() as number)) / 100) };
  });
}
