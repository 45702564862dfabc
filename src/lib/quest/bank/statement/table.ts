import Papa from 'papaparse';
import { fail } from '$lib/core/errors/error';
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
  /** The rows above the header. */
  preamble: Row[];
  header: string[];
  rows: Row[];
}

export function checkStatementSize(bytes: number): void {
  if (bytes > MAX_BYTES) fail('statement.tooLarge', { limit: MAX_BYTES / 2 ** 20 });
}

const trimmed = (cells: string[]): string[] =>
  cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());

/** The separator is the one that gives a row with the names of a statement's columns. */
function findHeader(text: string): { delimiter: string; row: number } {
  const attempts = [';', ',', '\t'].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, HEAD_CHARACTERS), {
      delimiter,
      newline: '\n',
      preview: HEAD_ROWS
    });
    return { delimiter, rows: data.map(trimmed) };
  });
  for (const { delimiter, rows } of attempts) {
    const at = rows.findIndex((cells) => hasDates(cells) && hasAmounts(cells));
    if (at >= 0) return { delimiter, row: at + 1 };
  }
  const all = attempts.flatMap(({ rows }) => rows);
  if (all.some(hasDates)) fail('statement.noAmountColumn');
  if (all.some(hasAmounts)) fail('statement.noDateColumn');
  fail('statement.notCsv');
}

export function readTable(fileText: string): Table {
  checkStatementSize(fileText.length);
  if (!fileText.trim()) fail('file.empty');
  const text = fileText.replace(/\r+\n?/g, '\n');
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
      else if (errors.length > 0) fail('statement.strayQuote', { row });
      else if (cells.some(Boolean)) table.rows.push({ row, cells });
      // A spreadsheet may add an empty row after each, or many at the end.
      if (table.rows.length > MAX_ROWS || row > 4 * MAX_ROWS)
        fail('statement.tooManyRows', { limit: MAX_ROWS });
    }
  });
  return table;
}
