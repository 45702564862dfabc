import { problem, type Problem } from '$lib/core/errors/error';
import { TARGETED_ITEMS, type Item } from './items';
import { actingSeats, livingSeats, type Move } from './match';
import { covers, MATERIALS, totalOf, type Materials } from './pieces';
import { rulesOf } from './rules-of';
import type { MatchView } from './view';

/** Quitting and returning are allowed out of turn, and need no cue. */
export const isAnyTimeMove = ({ type }: Move): boolean => type === 'quit' || type === 'return';

function useProblem(view: MatchView, item: Item, target?: number): Problem | null {
  const { seats, you, hand } = view;
  if (!seats[you].items.includes(item)) return problem('move.itemNotHeld');
  if (item === 'firewall') return problem('move.firewallIsPassive');
  if (item === 'patch' && seats[you].hp === rulesOf(view).maxHp) return problem('move.fullHealth');
  if (item === 'reboot' && hand.short + hand.virus === 0) return problem('move.noThreatInHand');
  if (!TARGETED_ITEMS.includes(item))
    return target === undefined ? null : problem('move.takesNoTarget');
  const enemy = target === you ? undefined : seats[target ?? -1];
  if (!enemy) return problem('move.needsTarget');
  if (enemy.hp === 0) return problem('move.targetIsOut');
  return item === 'phishing' && totalOf(enemy.vault) === 0 ? problem('move.vaultIsEmpty') : null;
}

function paymentProblem({ seats, you }: MatchView, cost: Materials): Problem | null {
  return covers(seats[you].vault, cost) ? null : problem('move.cannotAfford');
}

function tradeProblem(view: MatchView, give: Materials): Problem | null {
  const { tradeGives } = rulesOf(view);
  const areCounts = MATERIALS.every((kind) => Number.isInteger(give[kind]) && give[kind] >= 0);
  if (!areCounts || totalOf(give) !== tradeGives)
    return problem('move.wrongTradeSize', { count: tradeGives });
  return paymentProblem(view, give);
}

function timingProblem(view: MatchView, move: Move): Problem | null {
  const isShopping = ['buy', 'trade', 'leaveMarket'].includes(move.type);
  if (isShopping && view.phase !== 'market') return problem('move.marketIsClosed');
  if (!isShopping && view.phase === 'market') return problem('move.marketIsOpen');
  if (isShopping && !view.waiting.includes(view.you)) return problem('move.leftMarket');
  return actingSeats(view).includes(view.you) ? null : problem('move.notYourTurn');
}

/** Why a seat may not make a move, or null when it may. The engine, screens and bots all ask this. */
export function moveProblem(view: MatchView, move: Move): Problem | null {
  const own = view.seats[view.you];
  if (view.phase === 'over') return problem('move.matchIsOver');
  if (!own) return problem('move.noSeat');
  if (own.hp === 0) return problem('move.youAreOut');
  if (isAnyTimeMove(move)) return null;
  const wrongTime = timingProblem(view, move);
  if (wrongTime) return wrongTime;

  switch (move.type) {
    case 'pass':
      return own.forced > 0 ? problem('move.forcedDrawsLeft', { count: own.forced }) : null;
    case 'use':
      return useProblem(view, move.item, move.target);
    case 'buy':
      if (!view.offers.includes(move.item)) return problem('move.notOnOffer');
      return paymentProblem(view, rulesOf(view).costs[move.item]);
    case 'trade':
      return tradeProblem(view, move.give);
    default:
      return null;
  }
}

/** The seats that `item` can be used on. */
export const targetsFor = (view: MatchView, item: Item): number[] =>
  [...view.seats.keys()].filter((target) => !moveProblem(view, { type: 'use', item, target }));

/** Why `item` cannot be used now, on anyone at all, or null when it can. */
export function itemProblem(view: MatchView, item: Item): Problem | null {
  if (!TARGETED_ITEMS.includes(item)) return moveProblem(view, { type: 'use', item });
  const someEnemy = livingSeats(view).find((seat) => seat !== view.you);
  const [target = someEnemy] = targetsFor(view, item);
  return moveProblem(view, { type: 'use', item, target });
}
