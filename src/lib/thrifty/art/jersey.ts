import { INK, oval, recoloured, star, WHITE, type Layer } from '$lib/core/art';
import { currentChoice } from '$lib/thrifty/subjects/current';

export const SHIRT = 'M-12 5Q0 17 12 5L29 9 45 33 32 42 27 34V82Q0 88-27 82V34l-5 8-13-9L-29 9z';
export const CHEST_Y = 46;
/** Where an event's own picture goes, in place of the catcher. */
export const CATCHER_BOX = { x: -44, y: 2, width: 88, height: 86 };

export const catcherOutline = (): string => currentChoice().subject?.catchers.outline ?? SHIRT;

/** The catcher: a shirt, or the subject's own. Its top edge is at y = 0 and it is 88 across. */
export function jerseyArt(primary: string, deep: string): Layer[] {
  const usual = currentChoice().subject?.catchers.usual;
  if (usual) return recoloured(usual, { primary, deep });
  return [
    { d: SHIRT, fill: primary, stroke: INK, width: 6 },
    { d: 'M-29 9-45 33l13 9 5-8zM29 9 45 33 32 42l-5-8z', fill: WHITE },
    { d: 'M-42 28.5-29 37.5M42 28.5 29 37.5', stroke: primary, width: 3 },
    { d: 'M-27 62 0 71l27-9v20Q0 88-27 82z', fill: deep },
    { d: 'M-26 61.5 0 70.5l26-9', stroke: WHITE, width: 3 },
    { d: 'M-27 9-12 5q3 5 8 6L-27 30z', fill: WHITE, alpha: 0.2 },
    { d: SHIRT, stroke: WHITE, width: 2 },
    { d: 'M-12 6Q0 20 12 6', stroke: WHITE, width: 4.5 },
    { d: star(5, 5, 2.3), fill: '#ffd23c', at: [16, 25, 1] }
  ];
}

/** The bar along the top, which is what catches. */
export function rimArt(glow: string): Layer[] {
  const bar = 'M-42-5q1 6 8 6h68q7 0 8-6';
  return [
    { d: bar, stroke: glow, width: 8 },
    { d: bar, stroke: WHITE, width: 3.5 }
  ];
}

export const COIN_ART: Layer[] = [
  { d: oval(0, 0, 9), fill: '#ffc933', stroke: '#a86400', width: 1.6 },
  { d: star(5, 5.4, 2.5), fill: '#c98200' },
  { d: 'M-6.5-2.5A7 7 0 0 1-2.5-6.5', stroke: WHITE, width: 1.4, alpha: 0.9 }
];
