import type { Payment } from '$lib/quest/bank/ledger';

export interface BookedPayment extends Payment {
  /** The balance after it, if its row gives one. */
  balance: number | null;
}

/** How many payments start from a balance that another one ends on. */
export function linksIn(booked: BookedPayment[]): number {
  const balances = new Set(booked.map(({ balance }) => balance));
  return booked.filter(({ balance, cents }) => balance !== null && balances.has(balance - cents))
    .length;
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
