import { findClearingPath } from './path';
import type { ItemDrop, Round } from './round';

const MOST_HINTS = 2;

/** The items that Optimal Hint marks: those on the field that add most and leave a way to clear. */
export function hintedItems(round: Round): ItemDrop[] {
  if (round.timers.hint === 0) return [];
  const worth = (item: ItemDrop): number => item.value - item.price * round.rules.score.perCredit;
  return round.falling
    .map((index) => round.drops[index])
    .filter((drop): drop is ItemDrop => drop.kind === 'item' && !!findClearingPath(round, drop))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_HINTS);
}
