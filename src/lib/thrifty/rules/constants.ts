// What every version of the rules shares. The numbers that a version may change are in `versions/`.

export const TICKS_PER_SECOND = 60;
export const ticksFor = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** Positions are whole numbers of units. 180 divides every speed and hitbox exactly. */
export const UNITS_PER_PIXEL = 180;
export const px = (pixels: number): number => Math.round(pixels * UNITS_PER_PIXEL);

export const FIELD = { width: px(480), height: px(720), spawnY: px(24), catchY: px(616) };
/** How far the fall clock moves in one tick. */
export const PACE = { slow: 1, normal: 2, fast: 3 } as const;
export const SLOT_COUNT = 5;

/** A replay stores a mode as its place in this list, so the list only ever grows. */
export const MODES = [
  'classic',
  'pistol',
  'eco',
  'premium',
  'perfect',
  'survival',
  'arcade',
  'coop',
  'showdown'
] as const;
/** The house's characters in Showdown. */
export const CHARACTERS = ['spender', 'saver', 'reader'] as const;
/** A replay stores a rival as its place in this list, from 1. A `player` is a friend or a recording. */
export const RIVALS = ['player', ...CHARACTERS] as const;
/** A replay stores an agent as its place in this list. */
export const AGENTS = ['jett', 'omen', 'sage', 'raze'] as const;
export const CATEGORIES = ['weapon', 'shield', 'utility', 'premium', 'bonus'] as const;
export const COMBOS = ['perfect', 'balanced', 'specialist', 'speed', 'thrifty'] as const;
/** The dealer draws along this list, so a new kind goes at its end. */
export const POWER_UPS = [
  'slowMotion',
  'budgetBoost',
  'hint',
  'timeFreeze',
  'multiplier',
  'budgetDrain',
  'speedUp',
  'slotLock',
  'pointDrain',
  'spree',
  'haste',
  'vision',
  'magnet'
] as const;

export type Mode = (typeof MODES)[number];
export type Character = (typeof CHARACTERS)[number];
export type RivalKind = (typeof RIVALS)[number];
export type Agent = (typeof AGENTS)[number];
export type Category = (typeof CATEGORIES)[number];
export type Combo = (typeof COMBOS)[number];
export type PowerUp = (typeof POWER_UPS)[number];

const HARMFUL: readonly PowerUp[] = ['budgetDrain', 'speedUp', 'slotLock', 'pointDrain'];
export const isHelpful = (kind: PowerUp): boolean => !HARMFUL.includes(kind);
