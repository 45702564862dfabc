import { fail, problem } from '$lib/core/errors/error';
import type { Payment } from '$lib/quest/bank/ledger';
import { amountReader } from './amount-cells';
import { excerpt, type Cell } from './cell';
import { balanceAboveHeader, lastBalanceInColumn, type BookedPayment } from './closing-balance';
import { columnsNamed, findColumn, hasDates, lettersOf, type Column } from './columns';
import { checkAccountCurrency, checkHeadingCurrency, checkRowCurrency } from './currency';
import { readDate, readDates } from './dates';
import { AmbiguousStatement, type Answers } from './questions';
import { readTable, type Row } from './table';

export { checkStatementSize } from './table';

/** Dates and amounts only: no name, account number or memo is kept. */
export interface Statement {
  /** Oldest first. */
  payments: Payment[];
  /** The balance at the end of `asOf`, if the file gives one. */
  closing: number | null;
  asOf: string;
  /** How many rows were pending, cancelled or without a date. */
  skipped: number;
}

const NOT_BOOKED =
  /\b(pending|vorgemerkt|ausstehend|offen|reverted|declined|failed|cancell?ed|storniert|abgelehnt)\b/i;
const SUMMARY = /^(total|sum|summe|gesamt|(anfangs|end)?saldo|kontostand|balance)/;
const OPENING_ROW = /^anfangssaldo$/i;
const CLOSING_ROW = /^endsaldo$/i;
const DEBIT_OR_CREDIT = /^(s|h|d|c|dr|cr|soll|haben|debit|credit|ausgang|eingang)$/i;
const DEBIT = /^[sda]/i;
const MAX_ACCOUNTS_OFFERED = 12;

type CellReader = (row: Row, column: Column) => Cell;

/** False for totals, balances, notes and a repeated header. */
function isPayment(row: Row, dateText: string, hasAmount: boolean): boolean {
  if (row.cells.some((text) => OPENING_ROW.test(text) || CLOSING_ROW.test(text))) return false;
  if (readDate(dateText) !== null) return true;
  return hasAmount && !hasDates([dateText]) && !SUMMARY.test(lettersOf(dateText));
}

function isBooked(row: Row, cell: CellReader): boolean {
  const date = cell(row, 'date').text;
  return date !== '' && !NOT_BOOKED.test(`${date} ${cell(row, 'status').text}`);
}

function ofOneAccount(rows: Row[], cell: CellReader, answers: Answers): Row[] {
  const accountOf = (row: Row): string => cell(row, 'account').text.toLowerCase();
  const names = new Map(rows.map((row) => [accountOf(row), cell(row, 'account').text]));
  names.delete('');
  if (names.size < 2) return rows;
  if (answers.account) return rows.filter((row) => accountOf(row) === answers.account);
  const readings = [...names]
    .slice(0, MAX_ACCOUNTS_OFFERED)
    .map(([answer, name]) => ({ answer, account: excerpt(name) }));
  throw new AmbiguousStatement(problem('statement.whichAccount'), 'account', readings);
}

/** Some banks write no signs, and mark each row as debit or credit in a column that may have no name. */
function findSignColumn(rows: Row[], amounts: number[]): number {
  if (amounts.some((cents) => cents < 0)) return -1;
  return rows[0].cells.findIndex((_, at) =>
    rows.every(({ cells }) => DEBIT_OR_CREDIT.test(cells[at] ?? ''))
  );
}

/** Reads a bank's CSV export. Throws an `AmbiguousStatement` if the player has to be asked. */
export function readStatement(text: string, answers: Answers = {}): Statement {
  const { preamble, header, rows } = readTable(text);
  const indexes: Partial<Record<Column, number>> = {};
  const indexOf = (column: Column): number =>
    (indexes[column] ??= findColumn(header, column, answers));
  const cell: CellReader = ({ row, cells }, column) => ({
    row,
    text: cells[indexOf(column)] ?? ''
  });
  const hasInAndOut = indexOf('amount') < 0;
  const amountColumns: Column[] = hasInAndOut ? ['moneyIn', 'moneyOut'] : ['amount'];
  const hasAmount = (row: Row): boolean => amountColumns.some((column) => cell(row, column).text);
  checkAccountCurrency(preamble);
  checkHeadingCurrency(header[indexOf(amountColumns[0])]);

  const paymentRows = rows.filter((row) => isPayment(row, cell(row, 'date').text, hasAmount(row)));
  const accountRows = ofOneAccount(paymentRows, cell, answers);
  const bookedRows = accountRows.filter((row) => isBooked(row, cell));
  if (bookedRows.length === 0) fail('statement.noPayments');
  const currencyColumns = columnsNamed(header, 'currency');
  for (const row of bookedRows) {
    const hasExtraCells = row.cells.slice(header.length).some(Boolean);
    if (hasExtraCells) fail('statement.tooManyCells', { row: row.row });
    checkRowCurrency(row, currencyColumns);
    if (!hasAmount(row)) fail('statement.amountMissing', { row: row.row });
  }

  const cellsIn = (...columns: Column[]): Cell[] =>
    bookedRows.flatMap((row) => columns.map((column) => cell(row, column)));
  const dates = readDates(cellsIn('date'), answers);
  const footer = rows.find(({ cells }) => cells.some((text) => CLOSING_ROW.test(text)));
  const balanceLine =
    footer && cell(footer, 'amount').text
      ? { ...cell(footer, 'amount'), date: readDate(cell(footer, 'date').text) }
      : balanceAboveHeader(preamble);
  const amountCells = cellsIn(...amountColumns, 'fee', 'balance').concat(balanceLine ?? []);
  const centsIn = amountReader(amountCells, answers);
  const signColumn = findSignColumn(bookedRows, cellsIn('amount').map(centsIn));
  const signOf = (row?: Row): number => (DEBIT.test(row?.cells[signColumn] ?? '') ? -1 : 1);

  const booked = bookedRows.map((row, at): BookedPayment => {
    const unsigned = (column: Column): number => Math.abs(centsIn(cell(row, column)));
    const beforeFee = hasInAndOut
      ? unsigned('moneyIn') - unsigned('moneyOut')
      : signOf(row) * centsIn(cell(row, 'amount'));
    const balance = cell(row, 'balance');
    return {
      date: dates[at],
      cents: beforeFee - unsigned('fee'),
      balance: balance.text ? centsIn(balance) : null
    };
  });

  const lastDate = dates.reduce((a, b) => (a > b ? a : b));
  const statement: Statement = {
    payments: booked
      .flatMap(({ date, cents }) => (cents === 0 ? [] : { date, cents }))
      .sort((a, b) => Date.parse(a.date) - Date.parse(b.date)),
    closing: lastBalanceInColumn(booked, lastDate),
    asOf: lastDate,
    skipped: accountRows.length - bookedRows.length
  };
  const lineDate = balanceLine?.date ?? lastDate;
  if (statement.closing !== null || !balanceLine || lineDate < lastDate) return statement;
  return { ...statement, closing: signOf(footer) * centsIn(balanceLine), asOf: lineDate };
}
