import { countOf } from '$lib/core/format';
import { actingSeats, type Move } from './match';
import { covers, totalOf } from './pieces';
import { AIMED_ITEMS, ITEM_COSTS, MATERIALS, RULES, type Item } from './tuning';
import type { View } from './view';

function whyNotUse({ seats, you, hand }: View, item: Item, target?: number): string | null {
  if (!seats[you].items.includes(item)) return 'You do not hold that item.';
  if (item === 'firewall') return 'A Firewall works by itself.';
  if (item === 'patch' && seats[you].hp === RULES.maxHp) return 'You are at full health.';
  if (item === 'reboot' && hand.short + hand.virus === 0) return 'You hold no threat to return.';
  if (!AIMED_ITEMS.includes(item))
    return target === undefined ? null : 'That item takes no target.';
  const enemy = target === you ? undefined : seats[target ?? -1];
  if (!enemy) return 'Choose another player to aim it at.';
  if (enemy.hp === 0) return 'That player is already out.';
  return item === 'phishing' && totalOf(enemy.vault) === 0 ? 'That vault is empty.' : null;
}

/** Why a seat may not make a move, or null when it may. Screens and bots ask the same as the referee. */
export function whyNot(view: View, move: Move): string | null {
  const { phase, you, offers } = view;
  const own = view.seats[you];
  if (phase === 'over') return 'The match is over.';
  if (!own) return 'You have no seat at this table.';
  if (own.hp === 0) return 'You are out of this match.';
  if (move.type === 'quit' || move.type === 'return') return null;

  const isShopping = ['buy', 'trade', 'leaveMarket'].includes(move.type);
  if (isShopping !== (phase === 'market'))
    return isShopping ? 'The market is closed.' : 'The market is open: nobody has a turn now.';
  if (!actingSeats(view).includes(you))
    return isShopping && !view.waiting.includes(you)
      ? 'You have left the market.'
      : 'It is not your turn.';

  switch (move.type) {
    case 'pass':
      return own.forced > 0 ? `You must make ${countOf(own.forced, 'more draw')} first.` : null;
    case 'use':
      return whyNotUse(view, move.item, move.target);
    case 'buy':
      if (!offers.includes(move.item)) return 'That is not on offer to you.';
      return covers(own.vault, ITEM_COSTS[move.item]) ? null : 'You cannot afford that.';
    case 'trade': {
      const counts = MATERIALS.map((material) => move.give[material]);
      const isThree =
        counts.every((count) => Number.isInteger(count) && count >= 0) &&
        totalOf(move.give) === RULES.tradeGives;
      if (!isThree) return `A trade gives exactly ${RULES.tradeGives} materials.`;
      return covers(own.vault, move.give) ? null : 'You cannot afford that.';
    }
    default:
      return null;
  }
}

/** The seats that `item` could be aimed at. */
export const targetsFor = (view: View, item: Item): number[] =>
  [...view.seats.keys()].filter((target) => !whyNot(view, { type: 'use', item, target }));
