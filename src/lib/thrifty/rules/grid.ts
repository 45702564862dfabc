import { dropY, touchesCatcher } from './field';
import type { Round } from './round';
import { UNITS_PER_PIXEL } from './tuning';

export const CELL_SIZE = 120 * UNITS_PER_PIXEL;
const COLUMNS = 4;
const ROWS = 6;
const NONE = -1;

// Scratch space, refilled by every call: each cell heads a chain of places in `round.falling`.
const firstInCell = new Int16Array(COLUMNS * ROWS).fill(NONE);
const nextInCell: number[] = [];
const cellOf: number[] = [];

const indexAlong = (position: number, count: number): number =>
  Math.max(0, Math.min(count - 1, Math.floor(position / CELL_SIZE)));

export interface CellRange {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The cells that can hold the centre of a drop which touches the catcher. */
export function cellsNearCatcher({ tuning, catcherX }: Round): CellRange {
  const widest = (tuning.drop.powerUpWidth * tuning.drop.generousHitboxPercent) / 100;
  const reach = (tuning.catcher.width + widest) / 2;
  return {
    left: indexAlong(catcherX - reach, COLUMNS),
    right: indexAlong(catcherX + reach, COLUMNS),
    top: indexAlong(tuning.field.catchY - tuning.drop.height / 2, ROWS),
    bottom: indexAlong(tuning.field.catchY, ROWS)
  };
}

/** The place in `round.falling` of the lowest drop from `from` on that touches the catcher, or -1. */
export function findTouching(round: Round, from: number): number {
  const { falling, drops } = round;
  for (let place = from; place < falling.length; place++) {
    const drop = drops[falling[place]];
    const cell = indexAlong(dropY(round, drop), ROWS) * COLUMNS + indexAlong(drop.x, COLUMNS);
    cellOf[place] = cell;
    nextInCell[place] = firstInCell[cell];
    firstInCell[cell] = place;
  }

  let found = NONE;
  const near = cellsNearCatcher(round);
  for (let row = near.top; row <= near.bottom; row++) {
    for (let column = near.left; column <= near.right; column++) {
      let place = firstInCell[row * COLUMNS + column];
      for (; place !== NONE; place = nextInCell[place]) {
        const lower = found === NONE || place < found;
        if (lower && touchesCatcher(round, drops[falling[place]])) found = place;
      }
    }
  }

  for (let place = from; place < falling.length; place++) firstInCell[cellOf[place]] = NONE;
  return found;
}
