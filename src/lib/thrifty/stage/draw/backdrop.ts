import { WHITE } from '$lib/core/art';
import type { Look } from '$lib/thrifty/stage/protocol';
import { downward, HEIGHT, paint, WIDTH, type Pen } from './pen';

export const FLOOR_Y = 652;
/** A canvas wider than the field shows this much more of the arena at each side, at most. */
export const WINGS = 240;
export const FULL_WIDTH = WIDTH + 2 * WINGS;

export const WALLS = `M-1 0V${HEIGHT}M${WIDTH + 1} 0V${HEIGHT}`;

/** For high contrast: a new opaque canvas is black, so only the walls and the floor are added. */
export function paintPlainBackdrop(pen: Pen): void {
  paint(pen, [{ d: `${WALLS}M0 ${HEIGHT}h${WIDTH}`, stroke: WHITE, width: 4 }]);
}

/** What the scenery stands on. Both are painted once a round, and then copied every frame. */
export function paintBackdrop(pen: Pen, look: Look): void {
  pen.fillStyle = downward(pen, 0, FLOOR_Y, look.stage, look.stage, look.deep);
  pen.fillRect(-WINGS, -HEIGHT, FULL_WIDTH, HEIGHT * 3);
}
