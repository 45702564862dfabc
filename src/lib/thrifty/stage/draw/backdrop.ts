import { WHITE } from '$lib/core/art';
import type { Look } from '$lib/thrifty/stage/protocol';
import { downward, HEIGHT, paint, WIDTH, type Pen } from './pen';

export const FLOOR_Y = 652;
/** A canvas wider than the field shows this much more of the arena at each side, at most. */
export const WINGS = 240;
export const FULL_WIDTH = WIDTH + 2 * WINGS;
/** The lights warm up toward the final. Round 1 takes the theme's own glow. */
const LATER_LIGHTS = ['#27e0b8', '#8f6bff', '#ff5fb0', '#ffb020'];

export const lightOf = (look: Look, round: number): string =>
  LATER_LIGHTS[(round - 2) % 5] ?? look.glow;

const WALLS = `M-1 0V${HEIGHT}M${WIDTH + 1} 0V${HEIGHT}`;

/** For high contrast: a new opaque canvas is black, so only the walls and the floor are added. */
export function paintPlainBackdrop(pen: Pen): void {
  paint(pen, [{ d: `${WALLS}M0 ${HEIGHT}h${WIDTH}`, stroke: WHITE, width: 4 }]);
}

/** The arena behind one round. It is painted once and then copied every frame. */
export function paintBackdrop(pen: Pen, look: Look, round: number, addScenery: () => void): void {
  const light = lightOf(look, round);
  pen.fillStyle = downward(pen, 0, FLOOR_Y, look.stage, look.stage, look.deep);
  pen.fillRect(-WINGS, -HEIGHT, FULL_WIDTH, HEIGHT * 3);
  addScenery();
  // The wings are dimmed, so that it is plain where the catcher stops.
  pen.fillStyle = `${look.stage}99`;
  pen.fillRect(-WINGS, 0, WINGS, HEIGHT);
  pen.fillRect(WIDTH, 0, WINGS, HEIGHT);
  paint(pen, [{ d: WALLS, stroke: light, alpha: 0.35 }]);
}
