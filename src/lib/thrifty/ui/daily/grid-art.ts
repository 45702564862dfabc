import { INK, type Layer } from '$lib/core/art';
import type { Square } from '$lib/thrifty/progress/daily';

const SQUARE = 'M1.5 0h7Q10 0 10 1.5v7Q10 10 8.5 10h-7Q0 10 0 8.5v-7Q0 0 1.5 0z';
const COLOURS: Record<Square, string> = {
  won: '#4be37f',
  missed: '#ffffff22',
  bust: '#ff6678',
  timeout: '#ffd23c'
};
/** So that colour is not all that tells the squares apart. */
const MARKS: Partial<Record<Square, string>> = {
  bust: 'M3 3l4 4M7 3 3 7',
  timeout: 'M5 2.5v3h2.5'
};

/** The daily's grid, 58 by 58. */
export function gridArt(grid: Square[][]): Layer[] {
  return grid.flatMap((row, down) =>
    row.flatMap((square, across): Layer[] => {
      const at = [across * 12, down * 12, 1] as const;
      return [
        { d: SQUARE, fill: COLOURS[square], at },
        { d: MARKS[square] ?? '', stroke: INK, width: 1.2, at }
      ];
    })
  );
}
