import { fail } from '$lib/core/errors/error';
import type { Ledger } from './bank';
import type { Accounts, LedgerEntry, Payment } from './ledger';
import { dayNumber, importedPayments, matchPayments, paymentsNotIn } from './match-payments';
import { changesFor, isIncluded, recordOf } from './record';
import type { BankBalance, Inclusions, LoggedAmount } from './record';
import type { Statement } from './statement/read';

/** How long a transfer may take to be booked. */
const BOOKING_DAYS = 3;

/** Does the bank's balance include this amount? Without a `guess`, the player has to say. */
export interface Question {
  amount: LoggedAmount;
  /** The payment that it seems to be, or to be a part of. */
  payment?: Payment;
  guess?: boolean;
}

export interface Reconciliation {
  /** The payments that no earlier statement had. */
  payments: Payment[];
  /** The date of the statement's balance. */
  asOf: string;
  /** The ledger's balance, if it may be newer than the statement's. The player then chooses. */
  rival: BankBalance | null;
  seemsNewest: boolean;
  /** What to ask if the statement's balance is used, and if the ledger's is kept. */
  ifUsed: Question[];
  ifKept: Question[];
}

export interface ImportChoices {
  /** The statement's balance, or null to keep the ledger's. */
  closing: number | null;
  /** An amount that has no answer takes its guess. */
  answers?: Inclusions;
}

function guessFor(
  amount: LoggedAmount,
  asOf: string,
  isMatched: boolean,
  lastIncome: string
): boolean | undefined {
  const { date, movedOn } = amount;
  if (isIncluded(amount)) return undefined;
  // An entry from after the statement may be that payment logged late, or a second one like it.
  if (isMatched) return date <= asOf ? true : undefined;
  if (!movedOn || date > asOf) return false;
  if (movedOn > asOf) return lastIncome >= date ? undefined : false;
  return dayNumber(asOf) - dayNumber(movedOn) > BOOKING_DAYS ? true : undefined;
}

/** Works out what a statement adds to the ledger, and what only the player can know. */
export function reconcile(accounts: Accounts, statement: Statement, today: string): Reconciliation {
  const { balance, amounts } = recordOf(accounts);
  const imported = importedPayments(accounts);
  const payments = paymentsNotIn(statement.payments, imported);
  // A mistyped year must not make every later statement look old.
  const asOf = statement.asOf < today ? statement.asOf : today;

  const ofLastDay = (all: Payment[]): Payment[] => all.filter(({ date }) => date === asOf);
  const lacksPayments =
    paymentsNotIn(ofLastDay(imported), ofLastDay(statement.payments)).length > 0;
  const isNewer = !balance || asOf > balance.date;
  const isOlder = !isNewer && (asOf < balance.date || lacksPayments);
  const addsNothing =
    !isNewer && statement.closing === balance.cents && (isOlder || payments.length === 0);

  const open = amounts.filter((amount) => !isIncluded(amount));
  const matches = matchPayments(payments, open);
  const matched = new Set(matches.values());
  const lastIncome = payments.findLast((one) => one.cents > 0 && !matched.has(one))?.date ?? '';
  // Going back to an older balance brings up again what the newer one included.
  const ifUsed = amounts
    .filter((one) => !isIncluded(one) || (isOlder && (one.movedOn ?? one.date) >= asOf))
    .map((amount) => ({
      amount,
      payment: matches.get(amount),
      guess: guessFor(amount, asOf, matches.has(amount), lastIncome)
    }));
  return {
    payments,
    asOf,
    rival: isNewer || addsNothing ? null : balance,
    seemsNewest: isNewer || (!isOlder && payments.length > 0),
    ifUsed,
    ifKept: ifUsed.filter(({ payment }) => payment)
  };
}

/** The entry that an import makes, or null while a question has neither an answer nor a guess. */
export function statementEntry(
  accounts: Accounts,
  { payments, asOf, ifUsed, ifKept }: Reconciliation,
  { closing, answers = {} }: ImportChoices,
  date: string
): LedgerEntry | null {
  const questions = closing === null ? ifKept : ifUsed;
  const settled = questions.map(({ amount, guess }) => [
    amount.index,
    answers[amount.index] ?? guess
  ]);
  if (settled.some(([, answer]) => answer === undefined)) return null;
  const { balance, amounts } = recordOf(accounts);
  const changes = changesFor(amounts, Object.fromEntries(settled));
  const entry: LedgerEntry = { kind: 'statement', date, ...changes, payments };
  if (closing === null) return entry;
  // An overdrawn account counts as no savings.
  return { ...entry, saved: changes.saved + Math.max(0, closing) - (balance?.cents ?? 0), asOf };
}

export function importStatement(
  ledger: Ledger,
  statement: Statement,
  choices: ImportChoices
): Promise<void> {
  return ledger.write((accounts, today) => {
    const found = reconcile(accounts, statement, today);
    const entry = statementEntry(accounts, found, choices, today) ?? fail('ledger.unanswered');
    if (found.payments.length === 0 && !entry.asOf) fail('statement.nothingNew');
    return entry;
  });
}
