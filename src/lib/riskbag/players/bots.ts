import type { Random } from '$lib/core/random';
import { TARGETED_ITEMS, type Item } from '$lib/riskbag/rules/items';
import { moveProblem, targetsFor } from '$lib/riskbag/rules/legal';
import { hasFirewall, livingSeats, type BotStyle, type Move } from '$lib/riskbag/rules/match';
import { bustOdds, materialsIn, totalOf } from '$lib/riskbag/rules/pieces';
import { rulesOf } from '$lib/riskbag/rules/rules-of';
import { tradesFor } from '$lib/riskbag/rules/trades';
import type { MatchView, PublicSeat } from '$lib/riskbag/rules/view';

/** How a bot values things. Every value is measured in materials. */
interface Weights {
  /** The value of 1 HP, by how much HP the bot has. The last value holds for any more. */
  hpValues: number[];
  attack: number;
  defence: number;
}

const WEIGHTS: Record<BotStyle, Weights> = {
  careful: { hpValues: [0, 90, 45, 30, 24], attack: 0.85, defence: 1.3 },
  steady: { hpValues: [0, 30, 9, 6, 5], attack: 1, defence: 1 },
  bold: { hpValues: [0, 10, 3, 2, 1], attack: 1.3, defence: 0.75 }
};

const DEFENCE_VALUES: Partial<Record<Item, number>> = {
  firewall: 7,
  patch: 7,
  vpn: 3.5,
  reboot: 3
};
const ATTACK_VALUES: Partial<Record<Item, number>> = {
  trojan: 3.5,
  phishing: 3.2,
  zeroDay: 7.5,
  ddos: 6,
  ransomware: 12,
  logicBomb: 6.2
};

const effectiveHp = (seat: PublicSeat): number => seat.hp + Number(hasFirewall(seat));

function valueOfHp(weights: Weights, own: PublicSeat): number {
  return weights.hpValues[Math.min(weights.hpValues.length - 1, effectiveHp(own))];
}

/** The chance of a second Short-Circuit within `draws`, taking the bag's mix as fixed. */
function shortRisk({ bag, hand }: MatchView, draws: number): number {
  const chance = bag.short / totalOf(bag);
  const none = (1 - chance) ** draws;
  return 1 - none - (hand.short > 0 ? 0 : draws * chance * (1 - chance) ** (draws - 1));
}

function bestBy<T>(options: T[], worth: (option: T) => number, random: Random): T | undefined {
  // A little noise breaks ties, so that the first seat is not always the one attacked.
  const scored = options.map((option) => ({ option, worth: worth(option) + random(0, 99) / 1000 }));
  return scored.sort((a, b) => b.worth - a.worth)[0]?.option;
}

function chooseTarget(view: MatchView, item: Item, random: Random): number | undefined {
  const worth = (target: number): number => {
    const enemy = view.seats[target];
    if (item === 'phishing') return totalOf(enemy.vault);
    if (item === 'trojan') return effectiveHp(enemy) - 3 * Number(enemy.items.includes('vpn'));
    if (item === 'ransomware' && hasFirewall(enemy)) return -9;
    // Attack the leader: whoever has the most HP, and then the most materials and items.
    return effectiveHp(enemy) + (totalOf(enemy.vault) + 4 * enemy.items.length) / 10;
  };
  return bestBy(targetsFor(view, item), worth, random);
}

function isWorthUsing(view: MatchView, item: Item, weights: Weights): boolean {
  const own = view.seats[view.you];
  const enemies = livingSeats(view)
    .filter((seat) => seat !== view.you)
    .map((seat) => view.seats[seat]);
  const danger = own.forced > 0 ? shortRisk(view, own.forced) * valueOfHp(weights, own) : 0;
  if (item === 'vpn') return danger > 4 && view.hand.short > 0 && !own.items.includes('reboot');
  if (item === 'reboot') return view.hand.short > 0 && danger > 2;
  if (item !== 'logicBomb') return true;
  if (own.hp === 1) return enemies.every(({ hp }) => hp === 1);
  return enemies.some(({ hp }) => hp === 1) || enemies.every(({ hp }) => hp < own.hp);
}

function turnMove(view: MatchView, style: BotStyle, random: Random): Move {
  const weights = WEIGHTS[style];
  const { bag, hand } = view;
  const own = view.seats[view.you];
  for (const item of own.items) {
    const move: Move = {
      type: 'use',
      item,
      target: TARGETED_ITEMS.includes(item) ? chooseTarget(view, item, random) : undefined
    };
    if (!moveProblem(view, move) && isWorthUsing(view, item, weights)) return move;
  }
  const odds = bustOdds(bag, hand);
  const gain = materialsIn(bag) / totalOf(bag);
  const handValue = materialsIn(hand) * rulesOf(view).botCaution[style];
  const loss = (odds.short + odds.virus) * handValue + odds.short * valueOfHp(weights, own);
  return { type: own.forced > 0 || gain > loss ? 'draw' : 'pass' };
}

function marketMove(view: MatchView, style: BotStyle, random: Random): Move {
  const weights = WEIGHTS[style];
  const rules = rulesOf(view);
  const own = view.seats[view.you];
  const profitOn = (item: Item): number => {
    const trades = tradesFor(rules, own.vault, item);
    if (!trades) return -Infinity;
    const worth =
      (DEFENCE_VALUES[item] ?? 0) * weights.defence + (ATTACK_VALUES[item] ?? 0) * weights.attack;
    const held = own.items.filter((other) => other === item).length;
    // Materials that pile up unspent are worth little.
    const scarcity = totalOf(own.vault) > 12 ? 0.4 : 0.9;
    const price = totalOf(rules.costs[item]) + trades.length * (rules.tradeGives - 1);
    return worth / (1 + held / 2) - scarcity * price;
  };
  const item = bestBy(view.offers, profitOn, random);
  if (!item || profitOn(item) <= 0) return { type: 'leaveMarket' };
  const [trade] = tradesFor(rules, own.vault, item) ?? [];
  return trade ? { type: 'trade', ...trade } : { type: 'buy', item };
}

/** Any legal move but a trade, each equally likely. Simulations compare the other bots with this. */
function randomMove(view: MatchView, random: Random): Move {
  const moves: Move[] = [
    ...(['draw', 'pass', 'leaveMarket'] as const).map((type) => ({ type })),
    ...view.offers.map((item): Move => ({ type: 'buy', item })),
    ...view.seats[view.you].items.flatMap((item) =>
      [undefined, ...view.seats.keys()].map((target): Move => ({ type: 'use', item, target }))
    )
  ];
  const legal = moves.filter((move) => !moveProblem(view, move));
  return legal[random(0, legal.length - 1)];
}

/** The move of a bot whose seat may act, from that seat's view alone. */
export function botMove(view: MatchView, bot: BotStyle | 'random', random: Random): Move {
  if (bot === 'random') return randomMove(view, random);
  return (view.phase === 'market' ? marketMove : turnMove)(view, bot, random);
}

/** Plays as `steady` does, but ignores the odds: it passes once it has drawn `draws` pieces this turn. */
export function fixedDrawMove(view: MatchView, draws: number, drawn: number, random: Random): Move {
  const move = botMove(view, 'steady', random);
  if (move.type !== 'draw' && move.type !== 'pass') return move;
  return { type: view.seats[view.you].forced > 0 || drawn < draws ? 'draw' : 'pass' };
}
