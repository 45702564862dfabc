import { uncovered, type Accounts, type Payment, type Placed } from './ledger';
import type { Statement } from './statement/read';

/** How far a bank's date may lie from the day on which the payment was logged. */
const SLACK_DAYS = 7;

export interface Reconciliation {
  /** The payments that no earlier statement had. */
  payments: Payment[];
  /** How many of them had been logged by hand or pledged, and the places of those entries. */
  recognised: number;
  covers: number[];
  pledgesMet: number;
  /** Logged by hand so lately that the closing balance may or may not hold it. */
  lately: { cents: number; places: number[] };
  /** The date of a balance in the ledger that is newer than the statement. */
  newerBalance: string | null;
}

/** Counted, not just listed, because two equal payments on one day are both real. */
function unseen(payments: Payment[], { standing }: Accounts): Payment[] {
  const seen = new Map<string, number>();
  const count = ({ date, cents }: Payment, change: number): number => {
    const key = `${date} ${cents}`;
    const left = (seen.get(key) ?? 0) + change;
    seen.set(key, left);
    return left;
  };
  for (const entry of standing) entry.payments?.forEach((payment) => count(payment, 1));
  return payments.filter((payment) => count(payment, -1) < 0);
}

interface Logged {
  entry: Placed;
  cents: number;
  /** The first and last day on which the money may have been sent. */
  from: number;
  until: number;
}

const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

/** A pledge comes before its transfer, and may wait long for that and for "I moved it". */
function loggedIn(accounts: Accounts): Logged[] {
  const days = new Map(accounts.standing.map(({ place, date }) => [place, dayNumber(date)]));
  return uncovered(accounts, ['deposit', 'withdrawal', 'moved', 'pledge']).map((entry) => {
    const day = dayNumber(entry.date);
    if (entry.kind === 'pledge')
      return { entry, cents: entry.pledged ?? 0, from: day, until: Infinity };
    return {
      entry,
      cents: entry.saved,
      from: days.get(entry.covers?.[0] ?? -1) ?? day,
      until: day
    };
  });
}

/** Entries in a row that one transfer paid together. */
function together(logged: Logged[], cents: number): Logged[] {
  const alike = logged.filter((one) => one.cents * cents > 0);
  for (let first = 0, last = 0, sum = 0; last < alike.length; last++) {
    sum += alike[last].cents;
    while (Math.abs(sum) > Math.abs(cents)) sum -= alike[first++].cents;
    if (sum === cents) return alike.slice(first, last + 1);
  }
  return [];
}

/** Adds to `met` the entries that the payments stand for, and returns the payments that stand for none. */
function match(
  payments: Payment[],
  logged: Logged[],
  slackDays: number,
  met: Set<Logged>
): Payment[] {
  let left = payments.map((payment) => ({ ...payment, day: dayNumber(payment.date) }));
  const near = (among: Logged[], day: number, slack: number): Logged[] =>
    among.filter((one) => one.from - slack <= day && day <= one.until + slack && !met.has(one));
  const strikeOff = (find: (cents: number, day: number) => Logged[]): void => {
    left = left.filter(
      ({ cents, day }) => find(cents, day).map((one) => met.add(one)).length === 0
    );
  };

  const byCents = new Map<number, Logged[]>(logged.map(({ cents }) => [cents, []]));
  for (const one of logged) byCents.get(one.cents)?.push(one);
  // Nearest first, or a weekly saver's payments would each take the week before's entry.
  for (let slack = 0; slack <= slackDays; slack++)
    strikeOff((cents, day) => near(byCents.get(cents) ?? [], day, slack).slice(0, 1));
  const open = logged.filter((one) => !met.has(one));
  strikeOff((cents, day) => together(near(open, day, slackDays), cents));
  return left;
}

const sumOf = (logged: Logged[]): number => logged.reduce((sum, { cents }) => sum + cents, 0);
const placesOf = (logged: Logged[]): number[] => logged.map(({ entry }) => entry.place);

/** Works out what a statement adds to the ledger, so that no money counts twice. */
export function reconcile(accounts: Accounts, statement: Statement): Reconciliation {
  const payments = unseen(statement.payments, accounts);
  const logged = loggedIn(accounts);
  const [byHand, pledges] = [false, true].map((isPledge) =>
    logged.filter(({ entry }) => (entry.kind === 'pledge') === isPledge)
  );
  const met = new Set<Logged>();
  const strangers = match(match(payments, byHand, SLACK_DAYS, met), pledges, 0, met);
  const lately = byHand.filter((one) => one.entry.date >= statement.asOf && !met.has(one));
  const known = accounts.standing.findLast(({ asOf }) => asOf)?.asOf ?? '';
  return {
    payments,
    recognised: payments.length - strangers.length,
    covers: placesOf(logged.filter((one) => met.has(one))),
    pledgesMet: sumOf(pledges.filter((one) => met.has(one))),
    lately: { cents: sumOf(lately), places: placesOf(lately) },
    newerBalance: known > statement.asOf ? known : null
  };
}
