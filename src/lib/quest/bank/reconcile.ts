import { totalOf, uncovered, type Accounts, type Payment, type Placed } from './ledger';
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
  /** The sum of what was logged by hand too late to be in the statement. */
  since: number;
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
  /** The first and last day on which the bank might have booked it. */
  from: number;
  until: number;
}

const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

function asLogged(entry: Placed): Logged {
  const day = dayNumber(entry.date);
  // A pledge comes before its transfer, and may wait long for it.
  if (entry.kind === 'pledge') return { entry, cents: totalOf(entry), from: day, until: Infinity };
  return { entry, cents: entry.saved, from: day - SLACK_DAYS, until: day + SLACK_DAYS };
}

function alone(logged: Logged[], cents: number): Logged[] {
  const same = logged.find((one) => one.cents === cents);
  return same ? [same] : [];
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

/** Works out what a statement adds to the ledger, so that no money counts twice. */
export function reconcile(accounts: Accounts, statement: Statement): Reconciliation {
  const payments = unseen(statement.payments, accounts);
  const byHand = uncovered(accounts, ['deposit', 'withdrawal', 'moved']);
  const met = new Set<Placed>();
  let strangers = payments;
  for (const entries of [byHand, uncovered(accounts, ['pledge'])]) {
    let open = entries.map(asLogged);
    for (const find of [alone, together]) {
      strangers = strangers.filter(({ date, cents }) => {
        const day = dayNumber(date);
        const found = find(
          open.filter(({ from, until }) => from <= day && day <= until),
          cents
        );
        for (const { entry } of found) met.add(entry);
        if (found.length > 0) open = open.filter(({ entry }) => !met.has(entry));
        return found.length === 0;
      });
    }
  }

  const known = accounts.standing.findLast(({ asOf }) => asOf)?.asOf ?? '';
  return {
    payments,
    recognised: payments.length - strangers.length,
    covers: [...met].map(({ place }) => place),
    pledgesMet: [...met].reduce(
      (sum, { kind, pledged = 0 }) => sum + (kind === 'pledge' ? pledged : 0),
      0
    ),
    since: byHand
      .filter((entry) => entry.date >= statement.asOf && !met.has(entry))
      .reduce((sum, { saved }) => sum + saved, 0),
    newerBalance: known > statement.asOf ? known : null
  };
}
