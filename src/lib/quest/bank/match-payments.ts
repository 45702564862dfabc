import type { Accounts, Payment } from './ledger';
import type { LoggedAmount } from './record';

/** How far a bank's date may lie from the day on which the payment was logged. */
const SLACK_DAYS = 7;
/** The most amounts that are tried as the parts of one payment. */
const MAX_PARTS = 200;

export const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

export const importedPayments = ({ active }: Accounts): Payment[] =>
  active.flatMap(({ payments = [] }) => payments);

/** Payments are counted, because two equal ones on the same day are both real. */
export function paymentsNotIn(payments: Payment[], others: Payment[]): Payment[] {
  if (others.length === 0) return payments;
  const counts = new Map<string, number>();
  const count = ({ date, cents }: Payment, change: number): number => {
    const key = `${date} ${cents}`;
    const left = (counts.get(key) ?? 0) + change;
    counts.set(key, left);
    return left;
  };
  for (const payment of others) count(payment, 1);
  return payments.filter((payment) => count(payment, -1) < 0);
}

/** Consecutive amounts that add up to one payment of `cents`, or none. */
function paidTogether(amounts: LoggedAmount[], cents: number): LoggedAmount[] {
  const sameSign = amounts.filter((one) => one.cents * cents > 0);
  for (let first = 0, last = 0, sum = 0; last < sameSign.length; last++) {
    sum += sameSign[last].cents;
    while (Math.abs(sum) > Math.abs(cents)) sum -= sameSign[first++].cents;
    if (sum === cents) return sameSign.slice(first, last + 1);
  }
  return [];
}

function grouped<Key>(payments: Payment[], keyOf: (one: Payment) => Key): Map<Key, Payment[]> {
  const groups = new Map<Key, Payment[]>();
  for (const payment of payments) {
    const group = groups.get(keyOf(payment));
    if (group) group.push(payment);
    else groups.set(keyOf(payment), [payment]);
  }
  return groups;
}

/** The payment that each amount seems to be, or to be a part of. It is a guess, to be shown. */
export function matchPayments(
  payments: Payment[],
  amounts: LoggedAmount[]
): Map<LoggedAmount, Payment> {
  const matches = new Map<LoggedAmount, Payment>();
  if (amounts.length === 0) return matches;
  const byDate = grouped(payments, ({ date }) => date);
  const byCents = grouped(payments, ({ cents }) => cents);
  const days = new Map([...byDate.keys()].map((date) => [date, dayNumber(date)]));
  const taken = new Set<Payment>();
  // A pledge may be transferred on any day from when it was made until "I moved it".
  const spans = amounts.map((amount) => ({
    amount,
    from: dayNumber(amount.date),
    until: amount.movedOn ? dayNumber(amount.movedOn) : Infinity
  }));
  type Span = (typeof spans)[number];
  const daysOff = ({ amount, from, until }: Span, day: number): number =>
    amount.isPledge && day < from ? Infinity : Math.max(0, from - day, day - until);

  const matchWhole = (among: Span[]): void => {
    // Nearest first, or a weekly saver's payments would each take the week before's entry.
    for (let slack = 0; slack <= SLACK_DAYS; slack++)
      for (const span of among.filter(({ amount }) => !matches.has(amount))) {
        const payment = byCents
          .get(span.amount.cents)
          ?.find((one) => daysOff(span, days.get(one.date) ?? 0) <= slack && !taken.has(one));
        if (!payment) continue;
        matches.set(span.amount, payment);
        taken.add(payment);
      }
  };
  const matchParts = (among: Span[]): void => {
    const open = among.filter(({ amount }) => !matches.has(amount));
    for (const [date, day] of days) {
      let near = open
        .filter((span) => daysOff(span, day) <= SLACK_DAYS && !matches.has(span.amount))
        .slice(-MAX_PARTS)
        .map(({ amount }) => amount);
      for (const payment of near.length > 1 ? (byDate.get(date) ?? []) : []) {
        const parts = taken.has(payment) ? [] : paidTogether(near, payment.cents);
        if (parts.length === 0) continue;
        for (const part of parts) matches.set(part, payment);
        taken.add(payment);
        near = near.filter((amount) => !matches.has(amount));
      }
    }
  };

  // What is known to have moved has the first claim on a payment.
  for (const hasMoved of [true, false]) {
    const among = spans.filter(({ amount }) => !!amount.movedOn === hasMoved);
    matchWhole(among);
    matchParts(among);
  }
  return matches;
}
