import { hasFirewall } from '$lib/riskbag/rules/match';
import { bustChance, materialsIn, shareOf, type Chance } from '$lib/riskbag/rules/pieces';
import type { MatchView } from '$lib/riskbag/rules/view';

export const percentOf = (chance: Chance): string => `${Math.round(shareOf(chance) * 100)}%`;

/** What the player whose turn it is would lose to a bust on the next draw, in two short lines. */
export function stakesOf({ hand, bag, seats, waiting }: MatchView): [string, string] {
  if (bustChance(bag, hand).busts === 0) return ['Safe draw', 'Nothing to lose'];
  const player = seats[waiting[0]];
  const count = materialsIn(hand);
  const risk =
    count === 0 ? 'Risks the turn' : count === 1 ? 'Risks 1 material' : `Risks ${count} materials`;
  if (hand.short === 0 || bag.short === 0) return [risk, 'but no HP'];
  const loss = hasFirewall(player) ? 'the Firewall' : player.hp === 1 ? 'the last HP' : '1 HP';
  // With both threats in hand, only some of the busts do damage.
  const isEveryBust = hand.virus === 0 || bag.virus === 0;
  return [risk, isEveryBust ? `and ${loss}` : `and maybe ${loss}`];
}
