import type { Random } from '$lib/core/random';
import { targetsFor, whyNot } from '$lib/riskbag/rules/legal';
import { livingSeats, type Move, type Temperament } from '$lib/riskbag/rules/match';
import { oddsOf, totalOf, tradesFor } from '$lib/riskbag/rules/pieces';
import { AIMED_ITEMS, ITEM_COSTS, RULES, type Item, type Pieces } from '$lib/riskbag/rules/tuning';
import type { PublicSeat, View } from '$lib/riskbag/rules/view';

/** Worths are in materials. */
interface Nature {
  /** What losing a point of health costs, by the health that it has. */
  pain: number[];
  attack: number;
  defence: number;
}

const NATURES: Record<Temperament, Nature> = {
  careful: { pain: [0, 90, 45, 30, 24], attack: 0.85, defence: 1.3 },
  steady: { pain: [0, 30, 9, 6, 5], attack: 1, defence: 1 },
  bold: { pain: [0, 10, 3, 2, 1], attack: 1.3, defence: 0.75 }
};

const DEFENCES: Partial<Record<Item, number>> = { firewall: 7, patch: 7, vpn: 3.5, reboot: 3 };
const ATTACKS: Partial<Record<Item, number>> = {
  trojan: 3.5,
  phishing: 3.2,
  zeroDay: 7.5,
  ddos: 6,
  ransomware: 12,
  logicBomb: 6.2
};

const isShielded = ({ items }: PublicSeat): boolean => items.includes('firewall');
const toughness = (seat: PublicSeat): number => seat.hp + Number(isShielded(seat));
const materialsIn = (hand: Pieces): number => totalOf({ ...hand, short: 0, virus: 0 });

function painOf(nature: Nature, own: PublicSeat): number {
  return nature.pain[Math.min(RULES.maxHp, toughness(own))];
}

/** The chance of a second Short-Circuit within `draws`, taking the bag's mix as fixed. */
function shortRisk({ bag, hand }: View, draws: number): number {
  const chance = bag.short / totalOf(bag);
  const none = (1 - chance) ** draws;
  return 1 - none - (hand.short > 0 ? 0 : draws * chance * (1 - chance) ** (draws - 1));
}

function bestBy<T>(options: T[], worth: (option: T) => number, random: Random): T | undefined {
  // Ties are tossed for, so that no seat is picked on for where it sits.
  const scored = options.map((option) => ({ option, worth: worth(option) + random(0, 99) / 1000 }));
  return scored.sort((a, b) => b.worth - a.worth)[0]?.option;
}

function aim(view: View, item: Item, random: Random): number | undefined {
  const worth = (target: number): number => {
    const enemy = view.seats[target];
    if (item === 'phishing') return totalOf(enemy.vault);
    if (item === 'trojan') return toughness(enemy) - 3 * Number(enemy.items.includes('vpn'));
    if (item === 'ransomware' && isShielded(enemy)) return -9;
    // The leader, by health and then by wealth. The weak are left to the bag.
    return toughness(enemy) + (totalOf(enemy.vault) + 4 * enemy.items.length) / 10;
  };
  return bestBy(targetsFor(view, item), worth, random);
}

function isWorthUsing(view: View, item: Item, nature: Nature): boolean {
  const own = view.seats[view.you];
  const enemies = livingSeats(view)
    .filter((seat) => seat !== view.you)
    .map((seat) => view.seats[seat]);
  const danger = own.forced > 0 ? shortRisk(view, own.forced) * painOf(nature, own) : 0;
  if (item === 'vpn') return danger > 4 && view.hand.short > 0 && !own.items.includes('reboot');
  if (item === 'reboot') return view.hand.short > 0 && danger > 2;
  if (item !== 'logicBomb') return true;
  if (own.hp === 1) return enemies.every(({ hp }) => hp === 1);
  return enemies.some(({ hp }) => hp === 1) || enemies.every(({ hp }) => hp < own.hp);
}

function onTurn(view: View, nature: Nature, random: Random): Move {
  const { bag, hand } = view;
  const own = view.seats[view.you];
  for (const item of own.items) {
    const move: Move = {
      type: 'use',
      item,
      target: AIMED_ITEMS.includes(item) ? aim(view, item, random) : undefined
    };
    if (!whyNot(view, move) && isWorthUsing(view, item, nature)) return move;
  }
  const odds = oddsOf(bag, hand);
  const gain = materialsIn(bag) / totalOf(bag);
  const loss = (odds.short + odds.virus) * materialsIn(hand) + odds.short * painOf(nature, own);
  return { type: own.forced > 0 || gain > loss ? 'draw' : 'pass' };
}

function inMarket(view: View, nature: Nature, random: Random): Move {
  const own = view.seats[view.you];
  const bargain = (item: Item): number => {
    const trades = tradesFor(own.vault, ITEM_COSTS[item]);
    if (!trades) return -Infinity;
    const worth = (DEFENCES[item] ?? 0) * nature.defence + (ATTACKS[item] ?? 0) * nature.attack;
    const held = own.items.filter((other) => other === item).length;
    // Materials that pile up unspent are worth little.
    const scarcity = totalOf(own.vault) > 12 ? 0.4 : 0.9;
    return (
      worth / (1 + held / 2) -
      scarcity * (totalOf(ITEM_COSTS[item]) + trades.length * (RULES.tradeGives - 1))
    );
  };
  const item = bestBy(view.offers, bargain, random);
  if (!item || bargain(item) <= 0) return { type: 'leaveMarket' };
  const [trade] = tradesFor(own.vault, ITEM_COSTS[item]) ?? [];
  return trade ? { type: 'trade', ...trade } : { type: 'buy', item };
}

/** A yardstick for the others: any legal move but a trade, each as likely as the next. */
function anyMove(view: View, random: Random): Move {
  const moves: Move[] = [
    ...(['draw', 'pass', 'leaveMarket'] as const).map((type) => ({ type })),
    ...view.offers.map((item): Move => ({ type: 'buy', item })),
    ...view.seats[view.you].items.flatMap((item) =>
      [undefined, ...view.seats.keys()].map((target): Move => ({ type: 'use', item, target }))
    )
  ];
  const legal = moves.filter((move) => !whyNot(view, move));
  return legal[random(0, legal.length - 1)];
}

/** The move of a bot whose seat may act, from that seat's view alone. */
export function botMove(view: View, bot: Temperament | 'random', random: Random): Move {
  if (bot === 'random') return anyMove(view, random);
  return (view.phase === 'market' ? inMarket : onTurn)(view, NATURES[bot], random);
}
