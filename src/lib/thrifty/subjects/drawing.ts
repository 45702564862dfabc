// Shorthand for the subjects' pictures.
import { INK, oval, WHITE, type Layer } from '$lib/core/art';

export const inked = (d: string, fill: string, width = 1.8): Layer => ({
  d,
  fill,
  stroke: INK,
  width
});
export const line = (d: string, stroke = INK, width = 1.6, alpha = 1): Layer => ({
  d,
  stroke,
  width,
  alpha
});
export const wash = (d: string, fill: string, alpha = 1): Layer => ({ d, fill, alpha });

/** A rectangle from its top left corner, with corners of this radius. */
export function box(x: number, y: number, width: number, height: number, round = 0): string {
  const [across, down] = [width - 2 * round, height - 2 * round];
  if (!round) return `M${x} ${y}h${across}v${down}h${-across}z`;
  const r = round;
  return (
    `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}` +
    `h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`
  );
}

/** One path, made of a shape for each number from 0 up to `count`. */
export const repeated = (count: number, shape: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => shape(at)).join('');

/** Moves a picture, and scales it about its new origin. */
export const placed = (layers: Layer[], x: number, y: number, size = 1): Layer[] =>
  layers.map(({ at: [left, top, scale] = [0, 0, 1], ...layer }) => ({
    ...layer,
    at: [x + left * size, y + top * size, scale * size]
  }));

interface Person {
  skin: string;
  top: string;
  /** Hair or a hood, drawn before the head. */
  behind?: Layer[];
  /** Clothes, hair and anything else that is drawn over the face. */
  over: Layer[];
}

/** A smiling head and shoulders, 64 by 66. */
export function portrait({ skin, top, behind = [], over }: Person): Layer[] {
  return [
    ...behind,
    inked('M6 66q0-20 18-23h16q18 3 18 23z', top, 1.5),
    inked('M27 38v6q5 6 10 0v-6z', skin, 1.5),
    inked(oval(19, 29, 2.6, 3.4) + oval(45, 29, 2.6, 3.4), skin, 1.5),
    inked(oval(32, 28, 13, 14), skin, 1.5),
    wash(oval(24, 33.5, 2.6, 1.7) + oval(40, 33.5, 2.6, 1.7), '#ff6b8b', 0.45),
    wash(oval(26.5, 28.5, 1.8, 2.2) + oval(37.5, 28.5, 1.8, 2.2), INK),
    inked('M27.5 34.5h9q-1 4.5-4.5 4.5t-4.5-4.5z', WHITE, 1.3),
    ...over
  ];
}
