import { fail } from '$lib/core/errors/error';
import type { Currency } from '$lib/core/money';
import type { Payment } from '$lib/quest/bank/ledger';
import { rowsOfOneAccount, tableOfOneAccount } from './accounts';
import { amountReader } from './amount-cells';
import { balanceLine, closingLine, type BalanceLine } from './balance-lines';
import type { Cell, Row } from './cell';
import { lastBalanceInColumn, linksIn, type BookedPayment } from './closing-balance';
import { columnsNamed, findColumn, hasDates, lettersOf, type Column } from './columns';
import { checkAccountCurrency, checkHeadingCurrency } from './currency';
import { checkRowCurrency, checkTextCurrency } from './currency';
import { readDate, readDates } from './dates';
import { layoutId, layoutQuestion } from './layout';
import { LAYOUT_TOPICS, UnknownLayout, type Answers, type Layout } from './questions';
import { isKnownHeader, readTables, type Table } from './table';

/** Dates and amounts only: no name, account number or memo is kept. */
export interface Statement {
  /** Oldest first. */
  payments: Payment[];
  /** The balance at the end of `asOf`, if the file gives one. */
  closing: number | null;
  asOf: string;
  /** How many rows were pending, cancelled, or without a date or an amount. */
  skipped: number;
  /** How the file was read, if the player had to point at its columns, now or before. */
  layout?: Layout;
}

const NOT_BOOKED =
  /\b(pending|vorgemerkt|ausstehend|offen|reverted|declined|failed|cancell?ed|storniert|abgelehnt|pendente|agendad[oa]|cancelad[oa])\b/i;
/** Itaú lists scheduled payments under this title, after the booked ones. */
const SCHEDULED = /^lanc?amentosfuturos$/;
const SUMMARY = /^(total|sum|summe|gesamt|(anfangs|end)?saldo|kontostand|balance)/;
const DEBIT_OR_CREDIT =
  /^(s|h|d|c|dr|cr|soll|haben|debit|credit|ausgang|eingang|d.bito|cr.dito|sa.da|entrada)$/i;
const DEBIT = /^[sda]/i;

type CellReader = (row: Row, column: Column) => Cell;

/** False for totals and notes. */
function isPayment(dateText: string, hasAmount: boolean): boolean {
  if (readDate(dateText) !== null) return true;
  return hasAmount && !hasDates([dateText]) && !SUMMARY.test(lettersOf(dateText));
}

function isBooked(row: Row, cell: CellReader): boolean {
  const date = cell(row, 'date').text;
  return date !== '' && !NOT_BOOKED.test(`${date} ${cell(row, 'status').text}`);
}

/** Some banks write no signs, and mark each row as debit or credit in a column that may have no name. */
function findSignColumn(rows: Row[], amounts: number[]): number {
  if (amounts.some((cents) => cents < 0)) return -1;
  return rows[0].cells.findIndex((_, at) =>
    rows.every(({ cells }) => DEBIT_OR_CREDIT.test(cells[at] ?? ''))
  );
}

const isDebit = ({ cells }: BalanceLine): boolean =>
  cells.some((text) => DEBIT_OR_CREDIT.test(text) && DEBIT.test(text));

function readPayments(
  { preamble, header, rows }: Table,
  answers: Answers,
  currency: Currency,
  today?: string
): Statement {
  const indexes: Partial<Record<Column, number>> = {};
  const indexOf = (column: Column): number =>
    (indexes[column] ??= findColumn(header, column, answers));
  const cell: CellReader = ({ row, cells }, column) => ({
    row,
    text: cells[indexOf(column)] ?? ''
  });
  const inColumn = indexOf('amount') < 0 ? 'moneyIn' : 'amount';
  const hasInAndOut = inColumn === 'moneyIn' || Number(answers.moneyOut) >= 0;
  const amountColumns: Column[] = hasInAndOut ? [inColumn, 'moneyOut'] : [inColumn];
  const hasAmount = (row: Row): boolean => amountColumns.some((column) => cell(row, column).text);
  const dateHeading = header[indexOf('date')] ?? '';
  checkAccountCurrency(preamble, currency);
  checkHeadingCurrency(header[indexOf(inColumn)] ?? '', currency);

  const lines = preamble.flatMap((row) => balanceLine(row) ?? []);
  const scheduled = rows.findIndex(({ cells }) => SCHEDULED.test(lettersOf(cells[0])));
  let dateAbove = '';
  const paymentRows = rows.slice(0, scheduled < 0 ? undefined : scheduled).filter((row) => {
    const line = balanceLine(row);
    const dateText = cell(row, 'date').text;
    if (!line) dateAbove = dateText;
    if (!line || (line.kind === 'plain' && readDate(dateText)))
      return isPayment(dateText, hasAmount(row));
    // A dated line is laid out like a payment, and may have a document number beside its amount.
    if (readDate(dateText)) line.text ||= cell(row, 'balance').text || cell(row, 'amount').text;
    if (line.kind === 'daily') line.date ??= readDate(dateAbove);
    lines.push(line);
    return false;
  });
  const accountRows = rowsOfOneAccount(paymentRows, (row) => cell(row, 'account').text, answers);
  const currencyColumns = columnsNamed(header, 'currency');
  const bookedRows = accountRows.filter((row) => {
    if (!isBooked(row, cell)) return false;
    const hasExtraCells = row.cells.slice(header.length).some(Boolean);
    if (hasExtraCells) fail('statement.tooManyCells', { row: row.row });
    // A whole row with no amount moved no money, as when shares are split. A short one is damaged.
    if (hasAmount(row)) checkRowCurrency(row, currencyColumns, currency);
    else if (row.cells.length <= indexOf(inColumn))
      fail('statement.amountMissing', { row: row.row });
    return hasAmount(row);
  });
  if (bookedRows.length === 0) fail('statement.noPayments');

  const cellsIn = (...columns: Column[]): Cell[] =>
    bookedRows.flatMap((row) => columns.map((column) => cell(row, column)));
  // Where a date is called "data", its day comes first.
  const order = /^data/i.test(dateHeading) ? 'day' : undefined;
  const dates = readDates(cellsIn('date'), { order, ...answers }, today);
  const lastDate = dates.reduce((a, b) => (a > b ? a : b));
  // With several accounts in one table, a balance beside it could be any one's.
  const line = accountRows === paymentRows ? closingLine(lines, lastDate) : undefined;
  if (line) checkTextCurrency({ row: line.row, text: line.cells.join(' ') }, currency);
  const amountCells = cellsIn(...amountColumns, 'fee', 'tax', 'balance').concat(line ?? []);
  for (const amount of amountCells) checkTextCurrency(amount, currency);
  const centsIn = amountReader(amountCells, answers);
  const signColumn = findSignColumn(bookedRows, cellsIn(inColumn).map(centsIn));
  const taxSign = cellsIn('tax').some((tax) => centsIn(tax) < 0) ? -1 : 1;

  const gross = bookedRows.map((row, at): BookedPayment => {
    const unsigned = (column: Column): number => Math.abs(centsIn(cell(row, column)));
    const sign = DEBIT.test(row.cells[signColumn] ?? '') ? -1 : 1;
    const balance = cell(row, 'balance');
    return {
      date: dates[at],
      cents: hasInAndOut
        ? unsigned(inColumn) - unsigned('moneyOut')
        : sign * centsIn(cell(row, inColumn)),
      balance: balance.text ? centsIn(balance) : null
    };
  });
  const net = bookedRows.map((row, at): BookedPayment => {
    const charges = Math.abs(centsIn(cell(row, 'fee'))) + taxSign * centsIn(cell(row, 'tax'));
    return { ...gross[at], cents: gross[at].cents - charges };
  });
  // Some banks have taken fees and tax out of the amount already, which their balances show.
  const booked = linksIn(gross) > linksIn(net) ? gross : net;

  const statement: Statement = {
    payments: booked
      .flatMap(({ date, cents }) => (cents === 0 ? [] : { date, cents }))
      .sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date)),
    closing: lastBalanceInColumn(booked, lastDate),
    asOf: lastDate,
    skipped: accountRows.length - bookedRows.length
  };
  if (statement.closing !== null || !line) return statement;
  const closing = isDebit(line) ? -Math.abs(centsIn(line)) : centsIn(line);
  const sum = booked.reduce((total, { cents }) => total + cents, 0);
  // Under a table, a plain "Saldo" may be no more than the sum of its rows.
  if (line.kind === 'plain' && line.row > bookedRows[0].row && closing === sum) return statement;
  return { ...statement, closing, asOf: line.date ?? lastDate };
}

/**
 * Reads a bank's CSV export, with the `layouts` that the player has explained before.
 * Knowing `today` rules out a reading of its dates that lies in the future. A file that names another
 * `currency` is refused.
 * Throws an `AmbiguousStatement` or an `UnknownLayout` if the player has to be asked.
 */
export function readStatement(
  text: string,
  given: Answers = {},
  layouts: Layout[] = [],
  today?: string,
  currency: Currency = 'EUR'
): Statement {
  const table = tableOfOneAccount(readTables(text), given);
  if (isKnownHeader(table.header)) return readPayments(table, given, currency, today);
  const id = layoutId(table);
  const answers = { ...layouts.find((layout) => layout.id === id)?.answers, ...given };
  if (!answers.date) throw new UnknownLayout(layoutQuestion(table));
  const kept = LAYOUT_TOPICS.flatMap((topic) => (answers[topic] ? [[topic, answers[topic]]] : []));
  return {
    ...readPayments(table, answers, currency, today),
    layout: { id, answers: Object.fromEntries(kept) }
  };
}
