import { dropY, magnetReach, touchesCatcher } from './field';
import type { ModeRules } from './mode-rules';
import type { Round } from './round';
import { UNITS_PER_PIXEL } from './constants';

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

const topRowNear = ({ field, drop }: ModeRules): number =>
  indexAlong(field.catchY - drop.height / 2, ROWS);

export interface CellRange {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The cells that can hold the centre of a drop which touches the catcher. */
export function cellsNearCatcher(round: Round): CellRange {
  const { rules, catcherX } = round;
  const widest = (rules.drop.powerUpWidth * rules.drop.generousHitboxPercent) / 100;
  const reach = (rules.catcher.width + widest) / 2 + magnetReach(round);
  return {
    left: indexAlong(catcherX - reach, COLUMNS),
    right: indexAlong(catcherX + reach, COLUMNS),
    top: topRowNear(rules),
    bottom: indexAlong(rules.field.catchY, ROWS)
  };
}

function searchNearCells(round: Round): number {
  const { falling, drops } = round;
  const near = cellsNearCatcher(round);
  let found = NONE;
  for (let row = near.top; row <= near.bottom; row++) {
    for (let column = near.left; column <= near.right; column++) {
      let place = firstInCell[row * COLUMNS + column];
      for (; place !== NONE; place = nextInCell[place]) {
        const lower = found === NONE || place < found;
        if (lower && touchesCatcher(round, drops[falling[place]])) found = place;
      }
    }
  }
  return found;
}

/** The place in `round.falling` of the lowest drop from `from` on that touches the catcher, or -1. */
export function findTouching(round: Round, from: number): number {
  const { falling, drops, rules } = round;
  const { catchY } = rules.field;
  // Drops that have gone by stay listed until they are out of sight, and would fill the grid in vain.
  while (from < falling.length && dropY(round, drops[falling[from]]) > catchY) from++;
  const topRow = topRowNear(rules);
  let end = from;
  let isAnyLowEnough = false;
  for (; end < falling.length; end++) {
    const drop = drops[falling[end]];
    const y = dropY(round, drop);
    const row = indexAlong(y, ROWS);
    // The rest are higher still, so no cell near the catcher can hold them.
    if (row < topRow) break;
    isAnyLowEnough ||= y >= catchY - rules.drop.height / 2;
    cellOf[end] = row * COLUMNS + indexAlong(drop.x, COLUMNS);
    nextInCell[end] = firstInCell[cellOf[end]];
    firstInCell[cellOf[end]] = end;
  }

  const found = isAnyLowEnough ? searchNearCells(round) : NONE;
  for (let place = from; place < end; place++) firstInCell[cellOf[place]] = NONE;
  return found;
}
