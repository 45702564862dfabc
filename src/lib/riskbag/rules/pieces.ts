import type { Random } from '$lib/core/random';
import {
  MATERIALS,
  PIECES,
  RULES,
  type Material,
  type Materials,
  type Piece,
  type Pieces
} from './tuning';

export const noMaterials = (): Materials => ({ pcb: 0, blueprint: 0, battery: 0 });
export const noPieces = (): Pieces => ({ ...noMaterials(), short: 0, virus: 0 });

export const totalOf = (pieces: Partial<Pieces>): number =>
  PIECES.reduce((sum, piece) => sum + (pieces[piece] ?? 0), 0);

export function add(to: Partial<Pieces>, pieces: Partial<Pieces>, times = 1): void {
  for (const piece of PIECES)
    if (piece in to) to[piece] = (to[piece] ?? 0) + (pieces[piece] ?? 0) * times;
}

/** Takes one piece out of a pile that is not empty, each piece being as likely as any other. */
export function takeAny(pile: Partial<Pieces>, random: Random): Piece {
  let place = random(1, totalOf(pile));
  const piece = PIECES.find((kind) => (place -= pile[kind] ?? 0) <= 0) as Piece;
  add(pile, { [piece]: -1 });
  return piece;
}

export const covers = (vault: Materials, cost: Materials): boolean =>
  MATERIALS.every((material) => vault[material] >= cost[material]);

export interface Trade {
  give: Materials;
  get: Material;
}

/** The fewest trades after which `vault` covers `cost`, giving from the deepest pile. Null if none do. */
export function tradesFor(vault: Materials, cost: Materials): Trade[] | null {
  const spare = { ...vault };
  add(spare, cost, -1);
  const trades: Trade[] = [];
  for (const get of MATERIALS) {
    for (; spare[get] < 0; spare[get]++) {
      const give = noMaterials();
      while (totalOf(give) < RULES.tradeGives) {
        const [deepest] = [...MATERIALS].sort((a, b) => spare[b] - spare[a]);
        if (spare[deepest] <= 0) return null;
        spare[deepest]--;
        give[deepest]++;
      }
      trades.push({ give, get });
    }
  }
  return trades;
}

export interface Odds {
  /** That the next draw is a second Short-Circuit, and that it is a second Virus. */
  short: number;
  virus: number;
}

export function oddsOf(bag: Pieces, hand: Pieces): Odds {
  const chance = (threat: keyof Odds): number =>
    hand[threat] > 0 ? bag[threat] / totalOf(bag) : 0;
  return { short: chance('short'), virus: chance('virus') };
}
