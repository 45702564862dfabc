import type { Random } from '$lib/core/random';

export const MATERIALS = ['pcb', 'blueprint', 'battery'] as const;
export const THREATS = ['short', 'virus'] as const;
export const PIECES = [...MATERIALS, ...THREATS] as const;

export type Material = (typeof MATERIALS)[number];
export type Threat = (typeof THREATS)[number];
export type Piece = (typeof PIECES)[number];
export type Materials = Record<Material, number>;
export type Pieces = Record<Piece, number>;

export const noMaterials = (): Materials => ({ pcb: 0, blueprint: 0, battery: 0 });
export const noPieces = (): Pieces => ({ ...noMaterials(), short: 0, virus: 0 });

export const totalOf = (pieces: Partial<Pieces>): number =>
  PIECES.reduce((sum, piece) => sum + (pieces[piece] ?? 0), 0);

export const materialsIn = ({ pcb, blueprint, battery }: Pieces): number =>
  pcb + blueprint + battery;

/** Changes `to`, and only in the kinds of piece that it already counts. */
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

/** How many pieces in the bag would be a bust, out of how many. */
export interface Chance {
  busts: number;
  of: number;
}

export function bustChance(bag: Pieces, hand: Pieces): Chance {
  const held = THREATS.filter((threat) => hand[threat] > 0);
  return { busts: held.reduce((sum, threat) => sum + bag[threat], 0), of: totalOf(bag) };
}

export const shareOf = ({ busts, of }: Chance): number => busts / of;

/** The chance that the next draw is a second Short-Circuit, and that it is a second Virus. */
export function bustOdds(bag: Pieces, hand: Pieces): Record<Threat, number> {
  const chance = (threat: Threat): number => (hand[threat] > 0 ? bag[threat] / totalOf(bag) : 0);
  return { short: chance('short'), virus: chance('virus') };
}
