import { INK, oval, star, WHITE, type Layer } from '$lib/core/art';
import { inked } from './drawing';
import type { Catchers, OutfitName } from './subject';

/** How one catcher differs from the others of its subject. */
export interface Paint {
  /** Dark or strong, because the money that is left is written across it in white. */
  body: string;
  trim: string;
  /** A sticker about 16 across. */
  badge: Layer[];
}

const GOLD = '#ffd23c';
const paint = (body: string, trim: string, d: string, fill = trim): Paint => ({
  body,
  trim,
  badge: [inked(d, fill, 1.2)]
});

const PAINTS: Record<OutfitName, Paint> = {
  rookie: paint('#0d7a45', WHITE, 'M-7 0l2-3 3 3 7-7 3 3-10 10z'),
  tabby: paint(
    '#c25e08',
    '#fff1dc',
    oval(0, 3, 4.5, 3.6) + oval(-6, -2, 2.2) + oval(0, -4.5, 2.2) + oval(6, -2, 2.2)
  ),
  lightning: paint('#20243a', GOLD, 'M3-9-6 1h5l-2 8L6-2H1z'),
  sunrise: paint('#7a1f6b', '#ff6fae', star(10, 8.5, 5.8), GOLD),
  galaxy: paint('#1b1150', '#9b7bff', star(4, 9, 3), WHITE),
  champion: paint('#a86400', GOLD, 'M-7 6-9-5l5 4 4-7 4 7 5-4L7 6z'),
  jett: paint('#1179b8', '#7fe3ff', 'M-8-6 0 0-8 6zM0-6 8 0 0 6z'),
  omen: paint('#35207a', '#b48cff', 'M-7 7V-1q0-3 3-3h5v-4l7 6-7 6V0h-4v7z'),
  sage: paint('#0d7a55', '#5ff0b0', 'M-6-7h4V7h-4zM2-7h4V7H2z'),
  raze: paint('#b33f00', GOLD, 'M7 7V-1q0-3-3-3h-5v-4l-7 6 7 6V0h4v7z')
};

/** Draws a subject's catcher in the event's colours, in each unlockable paint and in each of Arcade's. */
export function catchersFrom(outline: string, draw: (paint: Paint) => Layer[]): Catchers {
  const edged = (one: Paint): Layer[] => [{ d: outline, stroke: INK, width: 6 }, ...draw(one)];
  const outfits = Object.entries(PAINTS).map(([name, one]) => [name, edged(one)]);
  return {
    outline,
    usual: edged(paint('primary', GOLD, star(5, 8, 4), WHITE)),
    outfits: Object.fromEntries(outfits)
  };
}
