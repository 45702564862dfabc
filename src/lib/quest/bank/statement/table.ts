import Papa from 'papaparse';
import { fail } from '$lib/core/errors/error';
import type { Row } from './cell';
import { hasAmounts, hasDates } from './columns';
import { findUnnamedHeader, looksLikePayment } from './layout';

const MAX_BYTES = 10 * 2 ** 20;
const MAX_ROWS = 50_000;
const MAX_COLUMNS = 200;
/** How far down the header may be. */
const HEAD_ROWS = 200;
const HEAD_CHARACTERS = 50_000;
/** The parser keeps every cell and every fault of a row, so it is not given an endless one. */
const CHUNK_CHARACTERS = 250_000;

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

export const isKnownHeader = (cells: string[]): boolean => hasDates(cells) && hasAmounts(cells);

/** The separator is the one that gives a known header, or else the most payments. */
function findHeader(text: string): { delimiter: string; header: Row } {
  const attempts = [';', '\t', '|', ','].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, HEAD_CHARACTERS), {
      delimiter,
      newline: '\n',
      preview: HEAD_ROWS
    });
    return { delimiter, rows: data.map((cells, at) => ({ row: at + 1, cells: trimmed(cells) })) };
  });
  for (const { delimiter, rows } of attempts) {
    const header = rows.find(({ cells }) => isKnownHeader(cells));
    if (header) return { delimiter, header };
  }
  const [{ delimiter, rows, payments }] = attempts
    .map((attempt) => ({ ...attempt, payments: attempt.rows.filter(looksLikePayment) }))
    .sort((a, b) => b.payments.length - a.payments.length);
  if (payments.length > 0) return { delimiter, header: findUnnamedHeader(rows, payments) };
  const all = attempts.flatMap((attempt) => attempt.rows);
  const dates = all.find(({ cells }) => hasDates(cells));
  if (dates) fail('statement.noAmountColumn', { row: dates.row });
  const amounts = all.find(({ cells }) => hasAmounts(cells));
  if (amounts) fail('statement.noDateColumn', { row: amounts.row });
  fail('statement.notCsv');
}

/** Each header starts a table. The lines between two tables are left in the rows of the first. */
export function readTables(fileText: string): Table[] {
  checkStatementSize(fileText.length);
  if (!fileText.trim()) fail('file.empty');
  const text = fileText.replace(/\r+\n?/g, '\n');
  const { delimiter, header } = findHeader(text);
  const headings = header.cells.join();
  const isHeader = (cells: string[]): boolean =>
    !cells.some((cell) => /^[-+€]?\d/.test(cell)) &&
    (cells.join() === headings || isKnownHeader(cells));
  const tables: Table[] = [{ preamble: [], header: header.cells, rows: [] }];
  let [row, filledRows, rowAtChunk] = [0, 0, 0];
  const inChunks = {
    chunkSize: CHUNK_CHARACTERS,
    chunk(): void {
      if (row > rowAtChunk) rowAtChunk = row;
      else if (text.includes('"')) fail('statement.strayQuote', { row: row + 1 });
      else fail('statement.notCsv');
    }
  };
  Papa.parse<string[]>(text, {
    ...inChunks,
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const cells = trimmed(data);
      if (++row <= header.row) tables[0].preamble.push({ row, cells });
      else if (errors.length > 0) fail('statement.strayQuote', { row });
      else if (cells.some(Boolean)) {
        filledRows++;
        if (isHeader(cells)) tables.push({ preamble: [], header: cells, rows: [] });
        else tables[tables.length - 1].rows.push({ row, cells });
      }
      // A spreadsheet may add an empty row after each, or many at the end.
      if (filledRows > MAX_ROWS || row > 4 * MAX_ROWS)
        fail('statement.tooManyRows', { limit: MAX_ROWS });
    }
  });
  if (header.cells.some(Boolean)) tables[0].preamble.pop();
  return tables;
}
