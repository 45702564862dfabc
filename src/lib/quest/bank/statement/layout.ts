// For files whose headings are unknown or absent. It goes by what the cells hold.
import CRC32 from 'crc-32';
import { isAmount } from './amount-cells';
import { balanceLine } from './balance-lines';
import { excerpt, type Row } from './cell';
import { columnsNamed } from './columns';
import { readDate } from './dates';
import type { ColumnChoice, LayoutQuestion } from './questions';
import type { Table } from './table';

const ROWS_SHOWN = 4;
const ROWS_EXAMINED = 200;

const isDate = (text: string): boolean => readDate(text) !== null;
export const hasCents = (text: string): boolean => /[.,]\d\d?(\D|$)/.test(text) && isAmount(text);

export const looksLikePayment = (row: Row): boolean =>
  row.cells.some(isDate) &&
  row.cells.some((text) => isAmount(text) && !isDate(text)) &&
  !balanceLine(row);

function commonest(numbers: number[]): number {
  const countOf = (number: number): number => numbers.filter((one) => one === number).length;
  return numbers.reduce((best, one) => (countOf(one) > countOf(best) ? one : best));
}

/** The header above `payments`. If there is none, it is blank, with the number of the row above. */
export function findUnnamedHeader(rows: Row[], payments: Row[]): Row {
  const dateColumn = commonest(payments.map(({ cells }) => cells.findIndex(isDate)));
  const dated = payments.filter(({ cells }) => isDate(cells[dateColumn] ?? ''));
  const width = commonest(dated.map(({ cells }) => cells.length));
  const holdsAmount = ({ cells }: Row): boolean => cells.some(isAmount);
  const above = rows.filter(({ row, cells }) => row < dated[0].row && cells.some(Boolean));
  // A first payment with a damaged date is still part of the table, so that it is reported.
  const last = above.findLast(
    (row) => row.cells.length !== width || !row.cells.some(hasCents) || balanceLine(row)
  );
  const filled = (cells: string[]): number => cells.filter(Boolean).length;
  const isHeader =
    last &&
    !holdsAmount(last) &&
    !last.cells.some(isDate) &&
    filled(last.cells) >= Math.max(2, filled(dated[0].cells) - 1);
  if (isHeader) return last;
  return { row: last?.row ?? 0, cells: Array(width).fill('') };
}

const sampleOf = ({ rows }: Table): string[][] =>
  rows
    .slice(0, ROWS_EXAMINED)
    .filter(looksLikePayment)
    .map(({ cells }) => cells);

/** Tells one layout from another, without keeping any of the file's text. */
export function layoutId(table: Table): number {
  const { header } = table;
  if (header.some(Boolean)) return CRC32.str(header.join('\n').trim().toLowerCase());
  return CRC32.str(`${header.length} ${sampleOf(table)[0]?.findIndex(isDate)}`);
}

function guessColumns(header: string[], sample: string[][]): ColumnChoice {
  const columns = header.map((_, at) => sample.map((cells) => cells[at] ?? ''));
  const holding = (isKind: (text: string) => boolean): number[] =>
    columns.flatMap((texts, at) =>
      texts.some(Boolean) && texts.every((text) => !text || isKind(text)) ? at : []
    );
  const dates = holding(isDate);
  const numbers = holding(isAmount).filter((at) => !dates.includes(at));
  const withCents = numbers.filter((at) => columns[at].some(hasCents));
  const money = withCents.length > 0 ? withCents : numbers;
  const [named = -1] = columnsNamed(header, 'balance');
  const [first = -1, second = -1, third = -1] = money.filter((at) => at !== named);
  const date = dates[0] ?? -1;
  const areInAndOut = second >= 0 && sample.every((cells) => !cells[first] !== !cells[second]);
  if (!areInAndOut)
    return { date, amount: first, moneyOut: -1, balance: named < 0 ? second : named };
  // Where no sign tells, banks tend to put money out first.
  const isSecondOut = columns[second].some((text) => /[-−]/.test(text));
  const [amount, moneyOut] = isSecondOut ? [first, second] : [second, first];
  return { date, amount, moneyOut, balance: named < 0 ? third : named };
}

export function layoutQuestion(table: Table): LayoutQuestion {
  const { header } = table;
  const sample = sampleOf(table);
  return {
    header: header.map((text) => excerpt(text)),
    rows: sample
      .slice(0, ROWS_SHOWN)
      .map((cells) => header.map((_, at) => excerpt(cells[at] ?? ''))),
    guess: guessColumns(header, sample)
  };
}
