import { uncovered, type Accounts, type IndexedEntry, type Payment } from './ledger';
import type { Statement } from './statement/read';

/** How far a bank's date may lie from the day on which the payment was logged. */
const SLACK_DAYS = 7;

export interface Reconciliation {
  /** The payments that no earlier statement had. */
  payments: Payment[];
  /** How many of them had been logged by hand or pledged. */
  matchedCount: number;
  /** The indexes of the entries that those payments match. */
  covers: number[];
  /** The cents of the pledges among those entries. */
  pledgesPaid: number;
  /** Logged by hand on or after the statement's date, so its balance may or may not include it. */
  recent: { cents: number; indexes: number[] };
  /** The date of a balance in the ledger that is newer than the statement. */
  newerBalance: string | null;
}

/** Payments are counted, because two equal ones on the same day are both real. */
function notYetImported(payments: Payment[], { active }: Accounts): Payment[] {
  const imported = new Map<string, number>();
  const count = ({ date, cents }: Payment, change: number): number => {
    const key = `${date} ${cents}`;
    const left = (imported.get(key) ?? 0) + change;
    imported.set(key, left);
    return left;
  };
  for (const entry of active) entry.payments?.forEach((payment) => count(payment, 1));
  return payments.filter((payment) => count(payment, -1) < 0);
}

/** Money that the player logged or pledged, and that no statement has shown yet. */
interface LoggedAmount {
  entry: IndexedEntry;
  cents: number;
  /** The first and last day on which the money may have been sent. */
  from: number;
  until: number;
}

const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

/** A pledge may be transferred on any day from when it was made until "I moved it". */
function loggedAmounts(accounts: Accounts): LoggedAmount[] {
  const days = new Map(accounts.active.map(({ index, date }) => [index, dayNumber(date)]));
  return uncovered(accounts, ['deposit', 'withdrawal', 'moved', 'pledge']).map((entry) => {
    const day = dayNumber(entry.date);
    if (entry.kind === 'pledge')
      return { entry, cents: entry.pledged ?? 0, from: day, until: Infinity };
    const firstPledged = days.get(entry.covers?.[0] ?? -1);
    return { entry, cents: entry.saved, from: firstPledged ?? day, until: day };
  });
}

/** Consecutive amounts that add up to one payment of `cents`, or none. */
function paidTogether(logged: LoggedAmount[], cents: number): LoggedAmount[] {
  const sameSign = logged.filter((one) => one.cents * cents > 0);
  for (let first = 0, last = 0, sum = 0; last < sameSign.length; last++) {
    sum += sameSign[last].cents;
    while (Math.abs(sum) > Math.abs(cents)) sum -= sameSign[first++].cents;
    if (sum === cents) return sameSign.slice(first, last + 1);
  }
  return [];
}

/** Adds the amounts that match a payment to `matched`, and returns the payments that match none. */
function matchPayments(
  payments: Payment[],
  logged: LoggedAmount[],
  slackDays: number,
  matched: Set<LoggedAmount>
): Payment[] {
  let unmatched = payments.map((payment) => ({ ...payment, day: dayNumber(payment.date) }));
  const near = (among: LoggedAmount[], day: number, slack: number): LoggedAmount[] =>
    among.filter((one) => one.from - slack <= day && day <= one.until + slack && !matched.has(one));
  const matchBy = (find: (cents: number, day: number) => LoggedAmount[]): void => {
    unmatched = unmatched.filter(({ cents, day }) => {
      const found = find(cents, day);
      for (const one of found) matched.add(one);
      return found.length === 0;
    });
  };

  const byCents = new Map<number, LoggedAmount[]>(logged.map(({ cents }) => [cents, []]));
  for (const one of logged) byCents.get(one.cents)?.push(one);
  // Nearest first, or a weekly saver's payments would each take the week before's entry.
  for (let slack = 0; slack <= slackDays; slack++)
    matchBy((cents, day) => near(byCents.get(cents) ?? [], day, slack).slice(0, 1));
  const open = logged.filter((one) => !matched.has(one));
  matchBy((cents, day) => paidTogether(near(open, day, slackDays), cents));
  return unmatched;
}

const centsOf = (logged: LoggedAmount[]): number =>
  logged.reduce((sum, { cents }) => sum + cents, 0);
const indexesOf = (logged: LoggedAmount[]): number[] => logged.map(({ entry }) => entry.index);

/** Works out what a statement adds to the ledger, so that no money counts twice. */
export function reconcile(accounts: Accounts, statement: Statement): Reconciliation {
  const payments = notYetImported(statement.payments, accounts);
  const logged = loggedAmounts(accounts);
  const byHand = logged.filter(({ entry }) => entry.kind !== 'pledge');
  const pledges = logged.filter(({ entry }) => entry.kind === 'pledge');
  const matched = new Set<LoggedAmount>();
  const notLogged = matchPayments(payments, byHand, SLACK_DAYS, matched);
  const unmatched = matchPayments(notLogged, pledges, 0, matched);
  const recent = byHand.filter((one) => one.entry.date >= statement.asOf && !matched.has(one));
  const lastBalanceDate = accounts.active.findLast(({ asOf }) => asOf)?.asOf ?? '';
  return {
    payments,
    matchedCount: payments.length - unmatched.length,
    covers: indexesOf(logged.filter((one) => matched.has(one))),
    pledgesPaid: centsOf(pledges.filter((one) => matched.has(one))),
    recent: { cents: centsOf(recent), indexes: indexesOf(recent) },
    newerBalance: lastBalanceDate > statement.asOf ? lastBalanceDate : null
  };
}
