import type { Payment } from '$lib/quest/bank/ledger';
import type { Cell } from './cell';
import { lettersOf } from './columns';
import { checkTextCurrency } from './currency';
import { readDate } from './dates';
import type { Row } from './table';

const BALANCE_LABEL = /^(saldo|kontostand(vom|am)?|(closing)?balance)$/;

/** A balance that the file gives on a line of its own, with its date if it names one. */
export interface BalanceLine extends Cell {
  date: string | null;
}

export interface BookedPayment extends Payment {
  /** The balance after it, if its row gives one. */
  balance: number | null;
}

export function balanceAboveHeader(preamble: Row[]): BalanceLine | undefined {
  const line = preamble.findLast(
    ({ cells }) => BALANCE_LABEL.test(lettersOf(cells[0])) && /\d/.test(cells[1] ?? '')
  );
  if (!line) return;
  const [label, text, next = ''] = line.cells;
  checkTextCurrency({ row: line.row, text: line.cells.join(' ') });
  // An unquoted decimal comma has split the amount in two, so the player is asked for it instead.
  if (/^\d/.test(next)) return;
  return { row: line.row, text, date: readDate(label.replace(/^\D+|\D+$/g, '')) };
}

/**
 * The closing balance in the balance column, or null if it cannot be told. It is the balance that
 * no other payment starts from, so the order of the rows does not matter.
 */
export function lastBalanceInColumn(booked: BookedPayment[], lastDate: string): number | null {
  const lastDayBalances = booked.flatMap(({ date, balance }) => (date === lastDate ? balance : []));
  if (lastDayBalances.includes(null)) return null;

  const endsMinusStarts = new Map<number | null, number>();
  const count = (balance: number, change: number): unknown =>
    endsMinusStarts.set(balance, (endsMinusStarts.get(balance) ?? 0) + change);
  for (const { balance, cents } of booked) {
    if (balance === null) continue;
    count(balance, 1);
    count(balance - cents, -1);
  }
  const last = new Set(lastDayBalances.filter((cents) => (endsMinusStarts.get(cents) ?? 0) > 0));
  if (last.size === 1) return [...last][0];

  // Otherwise go by the order of the rows, which only a file of several days shows.
  if (lastDayBalances.length === booked.length) return null;
  const isNewestFirst = booked[0].date === lastDate;
  return lastDayBalances.at(isNewestFirst ? 0 : -1) ?? null;
}
