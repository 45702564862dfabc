import { formatPercent, plural } from '$lib/core/format';
import { hasFirewall } from '$lib/riskbag/rules/match';
import { bustChance, materialsIn, shareOf, type Chance } from '$lib/riskbag/rules/pieces';
import type { MatchView } from '$lib/riskbag/rules/view';

export const percentOf = (chance: Chance): string => formatPercent(shareOf(chance));

/** What the player whose turn it is would lose to a bust on the next draw, in two short lines. */
export function stakesOf({ hand, bag, seats, waiting }: MatchView): [string, string] {
  if (bustChance(bag, hand).busts === 0) return ['Safe draw', 'Nothing to lose'];
  const player = seats[waiting[0]];
  const count = materialsIn(hand);
  const risk =
    count === 0 ? 'Risks the turn' : plural(count, ['Risks # material', 'Risks # materials']);
  if (hand.short === 0 || bag.short === 0) return [risk, 'but no HP'];
  // With both threats in hand, only some of the busts do damage.
  const isEveryBust = hand.virus === 0 || bag.virus === 0;
  if (hasFirewall(player))
    return [risk, isEveryBust ? 'and the Firewall' : 'and maybe the Firewall'];
  if (player.hp === 1) return [risk, isEveryBust ? 'and the last HP' : 'and maybe the last HP'];
  return [risk, isEveryBust ? 'and 1 HP' : 'and maybe 1 HP'];
}
