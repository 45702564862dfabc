import * as v from 'valibot';
import { HubBoard, MOST_ROWS } from './hub-board';

type Row = HubBoard['rows'][number];
type Kept = [from: number, to: number];

/** The next board from top to bottom: each part is a slice of the last board's rows, or a new row. */
export type BoardChanges = (Kept | Omit<Row, 'place'>)[];

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const Parts = v.pipe(
  v.array(v.union([v.strictTuple([Index, Index]), v.looseObject({ ref: v.string() })])),
  v.maxLength(MOST_ROWS)
);

const withoutPlace = ({ name, score, endedAt, venue, ref }: Row): Omit<Row, 'place'> => ({
  name,
  score,
  endedAt,
  venue,
  ref
});
const textOf = (row: Row): string => JSON.stringify(withoutPlace(row));

/** Null if the rows are the same. */
export function changesBetween(before: Row[], after: Row[]): BoardChanges | null {
  const indexes = new Map(before.map((row, at) => [textOf(row), at]));
  const sources = after.map((row) => indexes.get(textOf(row)));
  if (after.length === before.length && sources.every((source, at) => source === at)) return null;

  const changes: BoardChanges = [];
  for (const [at, source] of sources.entries()) {
    const last = changes[changes.length - 1];
    if (source === undefined) changes.push(withoutPlace(after[at]));
    else if (Array.isArray(last) && last[1] === source) last[1]++;
    else changes.push([source, source + 1]);
  }
  return changes;
}

/** Null if the changes do not fit this board, or do not make a valid one. */
export function withChanges(board: HubBoard, changes: unknown): HubBoard | null {
  if (!v.is(Parts, changes)) return null;
  if (changes.some((part) => Array.isArray(part) && part[1] > board.rows.length)) return null;
  const rows = changes
    .flatMap((part): object[] => (Array.isArray(part) ? board.rows.slice(...part) : [part]))
    .map((row, at) => ({ ...row, place: at + 1 }));
  const parsed = v.safeParse(HubBoard, { ...board, rows }, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
