import type { Row } from '$lib/thrifty/boards/board';

export type Step =
  | { id: string; kind: 'opening' | 'drumRoll' | 'closing' }
  | { id: string; kind: 'place' | 'draw'; row: Row };

/** The places from last to first, then the draw. A step's id outlasts a change of winners. */
export function stepsFor(winners: Row[], drawn: Row[]): Step[] {
  const lastFirst = [...winners].sort((a, b) => b.place - a.place);
  return [
    { id: 'opening', kind: 'opening' },
    ...lastFirst.map((row): Step => ({ id: `place-${row.place}`, kind: 'place', row })),
    ...drawn.flatMap((row): Step[] => [
      { id: 'drum-roll', kind: 'drumRoll' },
      { id: 'draw', kind: 'draw', row }
    ]),
    { id: 'closing', kind: 'closing' }
  ];
}

const ON = ['PageDown', 'ArrowRight', 'ArrowDown', ' ', 'Enter'];
const BACK = ['PageUp', 'ArrowLeft', 'ArrowUp', 'Backspace'];

/** A presenter's clicker sends the page keys or the arrows. */
export const directionOf = (key: string): number =>
  Number(ON.includes(key)) - Number(BACK.includes(key));
