import { overclockDraws } from '$lib/riskbag/rules/flow';
import { itemProblem } from '$lib/riskbag/rules/legal';
import { actingSeats, hasFirewall } from '$lib/riskbag/rules/match';
import { materialsIn, totalOf } from '$lib/riskbag/rules/pieces';
import { rulesOf } from '$lib/riskbag/rules/rules-of';
import { tradesFor } from '$lib/riskbag/rules/trades';
import type { MatchView } from '$lib/riskbag/rules/view';

/** The lessons that fit the viewer's next move, most urgent first. */
function lessonsFor(view: MatchView): string[] {
  if (!actingSeats(view).includes(view.you)) return [];
  const rules = rulesOf(view);
  const { hand, offers } = view;
  const own = view.seats[view.you];
  const { forced, items, vault } = own;
  if (view.phase === 'market') {
    if (offers.some((item) => tradesFor(rules, vault, item)))
      return ['Buy items with what you banked.'];
    return ['Save up for an item. Press Done.'];
  }
  // With a threat in hand, only a lesson that warns of all of it may take the warning's place.
  if (hand.short + hand.virus > 0) {
    if (forced > 0 || (hand.short > 0 && (hand.virus > 0 || hasFirewall(own)))) return [];
    return hand.short > 0
      ? ['Careful! A second Short-Circuit costs this hand and a heart. Draw or pass?']
      : ['One Virus does no harm, but a second wipes out this hand. Draw or pass?'];
  }
  const isOverclocked = overclockDraws(rules, view) > 0;
  return [
    totalOf(hand) === 0 &&
      view.round === 1 &&
      'Press Draw to take a piece. You want materials, to buy items with.',
    forced > 0 &&
      isOverclocked &&
      view.round === rules.overclock.fromRound &&
      'Overclock is on! From now on, every turn starts with forced draws.',
    forced > 0 &&
      !isOverclocked &&
      'A rival has given you forced draws. Make them before you pass.',
    items.some((item) => !itemProblem(view, item)) &&
      'Tap an item below to use it. The last player with a heart wins.',
    forced === 0 &&
      materialsIn(hand) > 0 &&
      'Pass banks your materials. With no threat in hand, a draw is safe.'
  ].filter((lesson) => lesson !== false);
}

/**
 * Teaches a first match. Give it each view in turn, and it returns the line to show, or ''.
 * A lesson stays while it is the most urgent one, and is not given again.
 */
export function createTeacher(): (view: MatchView) => string {
  const given = new Set<string>();
  let current = '';
  return (view) => {
    current = lessonsFor(view).find((lesson) => lesson === current || !given.has(lesson)) ?? '';
    given.add(current);
    return current;
  };
}
