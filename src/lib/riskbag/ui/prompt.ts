import { countOf } from '$lib/core/format';
import { totalOf } from '$lib/riskbag/rules/pieces';
import type { View } from '$lib/riskbag/rules/view';

/** What the player on turn needs to know just now. This is how a newcomer learns the game. */
export function promptFor({ seats, you, hand, round }: View): string {
  const { forced, items } = seats[you];
  if (hand.short > 0 && forced > 0)
    return `Another Short-Circuit costs 1 HP, and you owe ${countOf(forced, 'draw')}.`;
  if (forced > 0) return `You must make ${countOf(forced, 'draw')} before you can pass.`;
  if (hand.short > 0 && hand.virus > 0) return 'One more of either threat, and the hand is lost.';
  if (hand.short > 0) return 'Another Short-Circuit costs 1 HP and this hand.';
  if (hand.virus > 0) return 'Another Virus costs you this hand.';
  if (totalOf(hand) > 0) return 'No threat in hand, so the next draw is safe.';
  if (items.some((item) => item !== 'firewall')) return 'Play an item, or draw from the bag.';
  return round === 1 ? 'Draw materials from the bag. Pass to keep them.' : 'Draw from the bag.';
}
