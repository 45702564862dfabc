// The part of the tuning that the first screen reads, kept apart so that the rest is not in its download.
export const RULES_VERSION = 1;
export const CATEGORIES = ['weapon', 'shield', 'utility', 'premium', 'bonus'] as const;

/** Positions are whole numbers of units. 180 divides every speed and hitbox exactly. */
export const UNITS_PER_PIXEL = 180;
export const px = (pixels: number): number => Math.round(pixels * UNITS_PER_PIXEL);

export const FIELD = { width: px(480), height: px(720), spawnY: px(24), catchY: px(616) };
