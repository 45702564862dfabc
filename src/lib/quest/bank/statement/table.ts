import Papa from 'papaparse';
import { formatNumber } from '$lib/core/format';
import { MoneyError } from '$lib/quest/bank/euros';
import { hasAmounts, hasDates } from './columns';

const MAX_BYTES = 10 * 2 ** 20;
const MAX_ROWS = 50_000;
const MAX_COLUMNS = 200;
/** How far down the header may be. */
const HEAD_ROWS = 200;
const HEAD_CHARACTERS = 50_000;

export interface Row {
  /** Its number in a spreadsheet. */
  row: number;
  cells: string[];
}

export interface Table {
  /** What stands above the header. */
  preamble: Row[];
  header: string[];
  rows: Row[];
}

export function checkStatementSize(bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  throw new MoneyError(`This file is over ${MAX_BYTES / 2 ** 20} MB. Export a shorter period.`);
}

const trimmed = (cells: string[]): string[] =>
  cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());

/** The separator is the one that gives a row with the names of a statement's columns. */
function findHeader(text: string): { delimiter: string; row: number } {
  const heads = [';', ',', '\t'].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, HEAD_CHARACTERS), {
      delimiter,
      newline: '\n',
      preview: HEAD_ROWS
    });
    return { delimiter, rows: data.map(trimmed) };
  });
  for (const { delimiter, rows } of heads) {
    const at = rows.findIndex((cells) => hasDates(cells) && hasAmounts(cells));
    if (at >= 0) return { delimiter, row: at + 1 };
  }
  const all = heads.flatMap(({ rows }) => rows);
  if (all.some(hasDates))
    throw new MoneyError('This file has no column for the amount, such as “Amount” or “Betrag”.');
  if (all.some(hasAmounts))
    throw new MoneyError('This file has no column for the date, such as “Date” or “Buchungstag”.');
  throw new MoneyError(
    'This is not a CSV bank statement: no row names a date and an amount column. In your online banking, export the account’s transactions as CSV.'
  );
}

export function readTable(saved: string): Table {
  checkStatementSize(saved.length);
  if (!saved.trim()) throw new MoneyError('This file is empty.');
  const text = saved.replace(/\r+\n?/g, '\n');
  const { delimiter, row: headerRow } = findHeader(text);
  const table: Table = { preamble: [], header: [], rows: [] };
  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const cells = trimmed(data);
      if (++row < headerRow) table.preamble.push({ row, cells });
      else if (row === headerRow) table.header = cells;
      else if (errors.length > 0)
        throw new MoneyError(`Row ${row} has a stray quotation mark, or the file is cut short.`);
      else if (cells.some(Boolean)) table.rows.push({ row, cells });
      // A spreadsheet may add an empty row after each, or many at the end.
      if (table.rows.length > MAX_ROWS || row > 4 * MAX_ROWS)
        throw new MoneyError(
          `This file has over ${formatNumber(MAX_ROWS)} rows. Export a shorter period.`
        );
    }
  });
  return table;
}
