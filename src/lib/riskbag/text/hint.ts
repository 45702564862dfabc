import { plural } from '$lib/core/format';
import { itemProblem } from '$lib/riskbag/rules/legal';
import { hasFirewall } from '$lib/riskbag/rules/match';
import { totalOf } from '$lib/riskbag/rules/pieces';
import type { MatchView } from '$lib/riskbag/rules/view';

function threatWarning({ seats, you, hand }: MatchView): string {
  if (hand.short === 0) return hand.virus > 0 ? 'Another Virus costs you this hand.' : '';
  if (hasFirewall(seats[you]))
    return hand.virus > 0
      ? 'Any threat now costs you this hand. A Short-Circuit also breaks your Firewall.'
      : 'Another Short-Circuit costs you this hand and your Firewall.';
  return hand.virus > 0
    ? 'Any threat now costs you this hand. A Short-Circuit also costs 1 HP.'
    : 'Another Short-Circuit costs you this hand and 1 HP.';
}

function forcedDrawsHint({ seats, you, hand }: MatchView): string {
  const { forced } = seats[you];
  if (hand.short > 0)
    return plural(forced, [
      'You must draw once more, and another Short-Circuit is a bust.',
      'You must draw # more times, and another Short-Circuit is a bust.'
    ]);
  return plural(forced, [
    'You must draw once more before you can pass.',
    'You must draw # more times before you can pass.'
  ]);
}

/** What the player whose turn it is needs to know just now. This is how a newcomer learns the game. */
export function hintFor(view: MatchView): string {
  const { forced, items } = view.seats[view.you];
  if (forced > 0) return forcedDrawsHint(view);
  const warning = threatWarning(view);
  if (warning) return warning;
  if (totalOf(view.hand) > 0) return 'You hold no threat, so the next draw is safe.';
  if (items.some((item) => !itemProblem(view, item))) return 'Use an item, or draw from the bag.';
  return view.round === 1
    ? 'Draw materials from the bag. Pass to keep them.'
    : 'Draw from the bag.';
}
