import { MoneyError } from '$lib/quest/bank/euros';
import type { Payment } from '$lib/quest/bank/ledger';
import { candidates, hasDates, lettersOf, placeOf, type Column } from './columns';
import { readDate, readDates } from './dates';
import { badCell, Doubt, quoted, type Answers, type Cell } from './doubts';
import { checkForEuros, notEuros, sumReader } from './sums';
import { readTable, type Row } from './table';

/** Dates and amounts only: no name, account number or memo leaves this folder. */
export interface Statement {
  /** Oldest first. */
  payments: Payment[];
  /** The balance at the end of `asOf`, if the file gives one. */
  closing: number | null;
  asOf: string;
  /** Rows that were pending, called off or without a date. */
  skipped: number;
}

const NOT_BOOKED =
  /\b(pending|vorgemerkt|ausstehend|offen|reverted|declined|failed|cancell?ed|storniert|abgelehnt)\b/i;
const SUMMARY = /^(total|sum|summe|gesamt|(anfangs|end)?saldo|kontostand|balance)/;
const STATED_BALANCE = /^(saldo|kontostand(vom|am)?|(closing)?balance)$/;

const OPENING_ROW = /^anfangssaldo$/i;
const CLOSING_ROW = /^endsaldo$/i;
const SIDE = /^(s|h|d|c|dr|cr|soll|haben|debit|credit|ausgang|eingang)$/i;
const DEBIT = /^[sda]/i;
const isEuros = (text: string): boolean => /^(eur|€|\ufffd|$)/i.test(text);

type CellAt = (row: Row, column: Column) => Cell;

function ofOneAccount(rows: Row[], cell: CellAt, answers: Answers): Row[] {
  const accountOf = (row: Row): string => cell(row, 'account').text.toLowerCase();
  const names = new Map(rows.map((row) => [accountOf(row), cell(row, 'account').text]));
  names.delete('');
  if (names.size < 2) return rows;
  if (answers.account) return rows.filter((row) => accountOf(row) === answers.account);
  throw new Doubt(
    'This file holds more than one account. Which is your savings account?',
    'account',
    [...names].slice(0, 12).map(([answer, name]) => [answer, quoted(name)])
  );
}

function checkRow({ row, cells }: Row, header: string[], currencies: number[]): void {
  if (cells.slice(header.length).some(Boolean))
    throw new MoneyError(`Row ${row} has more cells than the header, so its amount is unclear.`);
  const foreign = currencies.map((at) => cells[at]).find((text) => text && !isEuros(text));
  if (foreign) throw notEuros(`Row ${row}`, quoted(foreign));
}

function checkTitles(preamble: Row[], amountName: string): void {
  const named = preamble.find(({ cells }) => candidates(cells, 'currency')[0] === 0)?.cells[1];
  if (named && !isEuros(named)) throw notEuros('This account', quoted(named));
  const where = `The column ${quoted(amountName)}`;
  const [, code = ''] =
    /^(?:betrag|amount|umsatz)(?:in)?([a-z]{3})$/.exec(lettersOf(amountName)) ?? [];
  if (!isEuros(code)) throw notEuros(where, code.toUpperCase());
  checkForEuros(amountName, where);
}

/** Some banks write no signs, and mark each row as debit or credit in a column that may have no name. */
function sideColumn(rows: Row[], amounts: number[]): number {
  if (amounts.some((cents) => cents < 0)) return -1;
  return rows[0].cells.findIndex((_, at) => rows.every(({ cells }) => SIDE.test(cells[at] ?? '')));
}

/** The balance that a line above the header gives, with its date if it names one. */
function statedAbove(preamble: Row[]): (Cell & { date: string | null }) | undefined {
  const line = preamble.findLast(
    ({ cells }) => STATED_BALANCE.test(lettersOf(cells[0])) && /\d/.test(cells[1] ?? '')
  );
  if (!line) return;
  checkForEuros(line.cells.join(' '), 'The balance');
  // An unquoted decimal comma has split it, and half a balance is worse than none.
  if (/^\d/.test(line.cells[2] ?? '')) return;
  return {
    row: line.row,
    text: line.cells[1],
    date: readDate(line.cells[0].replace(/^\D+|\D+$/g, ''))
  };
}

/** The balance that no other payment starts from, so that the order of the rows does not matter. */
function closingOf(
  booked: (Payment & { balance: number | null })[],
  lastDate: string
): number | null {
  const ends = new Map<number, number>();
  for (const { balance, cents } of booked) {
    if (balance === null) continue;
    ends.set(balance, (ends.get(balance) ?? 0) + 1);
    ends.set(balance - cents, (ends.get(balance - cents) ?? 0) - 1);
  }
  const onLastDate = booked.flatMap(({ date, balance }) =>
    date === lastDate ? (balance ?? []) : []
  );
  if (booked.some(({ date, balance }) => date === lastDate && balance === null)) return null;
  const loose = new Set(onLastDate.filter((balance) => (ends.get(balance) ?? 0) > 0));
  if (loose.size === 1) return [...loose][0];
  const isOneDay = booked.every(({ date }) => date === lastDate);
  if (isOneDay) return null;
  return onLastDate.at(booked[0].date === lastDate ? 0 : -1) ?? null;
}

/** Reads a bank's CSV export. Throws a `MoneyError`, which may be a `Doubt` to put to the player. */
export function readStatement(text: string, answers: Answers = {}): Statement {
  const { preamble, header, rows } = readTable(text);
  const places: Partial<Record<Column, number>> = {};
  const place = (column: Column): number => (places[column] ??= placeOf(header, column, answers));
  const cell: CellAt = ({ row, cells }, column) => ({ row, text: cells[place(column)] ?? '' });
  const amounts: Column[] = place('amount') < 0 ? ['moneyIn', 'moneyOut'] : ['amount'];
  checkTitles(preamble, header[place(amounts[0])]);

  const hasAmount = (row: Row): boolean => amounts.some((column) => cell(row, column).text);
  const isPayment = (row: Row): boolean => {
    const { text: date } = cell(row, 'date');
    if (row.cells.some((text) => OPENING_ROW.test(text) || CLOSING_ROW.test(text))) return false;
    if (readDate(date) !== null) return true;
    return hasAmount(row) && !hasDates([date]) && !SUMMARY.test(lettersOf(date));
  };
  const listed = ofOneAccount(rows.filter(isPayment), cell, answers);
  const settled = listed.filter((row) => {
    const { text: date } = cell(row, 'date');
    return date && !NOT_BOOKED.test(`${date} ${cell(row, 'status').text}`);
  });
  if (settled.length === 0) throw new MoneyError('This statement has no booked payment in it.');
  const currencies = candidates(header, 'currency');
  for (const row of settled) {
    checkRow(row, header, currencies);
    if (!hasAmount(row)) throw badCell(cell(row, amounts[0]), 'is not an amount');
  }

  const dates = readDates(
    settled.map((row) => cell(row, 'date')),
    answers
  );
  const footer = rows.find(({ cells }) => cells.some((text) => CLOSING_ROW.test(text)));
  const stated =
    footer && cell(footer, 'amount').text
      ? { ...cell(footer, 'amount'), date: readDate(cell(footer, 'date').text) }
      : statedAbove(preamble);
  const sums = settled.flatMap((row) =>
    [...amounts, 'fee' as const, 'balance' as const].map((column) => cell(row, column))
  );
  const sum = sumReader(stated ? [...sums, stated] : sums, answers);
  const side = sideColumn(
    settled,
    settled.map((row) => sum(cell(row, 'amount')))
  );
  const signOf = (row?: Row): number => (DEBIT.test(row?.cells[side] ?? '') ? -1 : 1);
  const booked = settled.map((row, at) => {
    const size = (column: Column): number => Math.abs(sum(cell(row, column)));
    const gross =
      amounts.length > 1
        ? size('moneyIn') - size('moneyOut')
        : signOf(row) * sum(cell(row, 'amount'));
    const balance = cell(row, 'balance');
    return {
      date: dates[at],
      cents: gross - size('fee'),
      balance: balance.text ? sum(balance) : null
    };
  });

  const lastDate = dates.reduce((a, b) => (a > b ? a : b));
  const inColumn = closingOf(booked, lastDate);
  const usesStated = inColumn === null && stated && (stated.date ?? lastDate) >= lastDate;
  return {
    payments: booked
      .flatMap(({ date, cents }) => (cents === 0 ? [] : { date, cents }))
      .sort((a, b) => Date.parse(a.date) - Date.parse(b.date)),
    closing: usesStated ? signOf(footer) * sum(stated) : inColumn,
    asOf: (usesStated && stated.date) || lastDate,
    skipped: listed.length - settled.length
  };
}
