import { shuffle, type Random } from '$lib/core/random';
import { CATEGORIES, POWER_UPS, type Category, type PowerUp } from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';

const PERCENT_PER_CARD = 5;
const POWER_UP_HAND = 12;

/**
 * Draws categories from a bag filled to the table's shares. A card that would be the third in a
 * row stays in the bag for later, which keeps the shares exact where a re-roll would skew them.
 */
export function categoryDeck(random: Random, rules: ModeRules): () => Category {
  const bag: Category[] = [];
  let last: Category | undefined;
  let barred: Category | undefined;
  return () => {
    if (bag.every((card) => card === barred)) {
      for (const category of CATEGORIES) {
        const cards = rules.categories[category].share / PERCENT_PER_CARD;
        for (let card = 0; card < cards; card++) bag.push(category);
      }
    }
    let place = random(0, bag.length - 1);
    while (bag[place] === barred) place = (place + 1) % bag.length;
    const [drawn] = bag.splice(place, 1);
    barred = drawn === last ? drawn : undefined;
    last = drawn;
    return drawn;
  };
}

/**
 * Draws power-ups from a hand taken at even steps across the weights. Each kind keeps its exact
 * odds, yet a round gets one Time Freeze at most, which is what bounds a game's length.
 */
export function powerUpDeck(random: Random, rules: ModeRules): () => PowerUp {
  const kindAt = (point: number): PowerUp => {
    let bound = 0;
    const index = POWER_UPS.findIndex((kind) => {
      bound += rules.powerUps[kind].weight * POWER_UP_HAND;
      return point < bound;
    });
    return POWER_UPS[index];
  };
  const takeHand = (): PowerUp[] => {
    const offset = random(0, 99);
    const cards = Array.from({ length: POWER_UP_HAND }, (_, card) => kindAt(offset + card * 100));
    return shuffle(random, cards);
  };
  let hand = takeHand();
  let next = 0;
  return () => {
    if (next === hand.length) {
      hand = takeHand().filter((kind) => kind !== 'timeFreeze');
      next = 0;
    }
    return hand[next++];
  };
}
