import type { Boost } from '$lib/quest/rules/tuning';
import { checkAmount, type Bank, type Book } from './bank';
import { MoneyError } from './euros';
import { uncovered, type Accounts, type Entry } from './ledger';
import { reconcile } from './reconcile';
import type { Statement } from './statement/read';

export const statedBalance = (cents: number, before: number, date: string): Entry => ({
  kind: 'balance',
  date,
  saved: cents - before,
  asOf: date
});

/** The player's own record of a real account. It moves no money. */
export class OwnSavings implements Bank {
  readonly id = 'own';

  constructor(private readonly book: Book) {}

  savings(): Accounts {
    return this.book.accounts;
  }

  /** A save made in the game is a pledge, until the player has moved the money. */
  transfer(cents: number, boost?: Boost): Promise<void> {
    if (cents < 0) return this.log(cents);
    return this.book.write((_, date) => {
      checkAmount(cents);
      return { kind: 'pledge', date, saved: 0, pledged: cents, boost };
    });
  }

  /** Money that has already gone into the account, or out of it. */
  log(cents: number): Promise<void> {
    return this.book.write((_, date) => {
      checkAmount(cents);
      return { kind: cents > 0 ? 'deposit' : 'withdrawal', date, saved: cents };
    });
  }

  /** `cleared` is for pledges that the balance already holds, or that were given up. */
  settlePledges(kind: 'moved' | 'cleared'): Promise<void> {
    return this.book.write((accounts, date) => {
      const { pledged } = accounts;
      if (pledged === 0) throw new MoneyError('Nothing is pledged just now.');
      const covers = uncovered(accounts, ['pledge']).map(({ place }) => place);
      return { kind, date, saved: kind === 'moved' ? pledged : 0, pledged: -pledged, covers };
    });
  }

  setBalance(cents: number): Promise<void> {
    return this.book.write(({ saved }, date) => statedBalance(cents, saved, date));
  }

  /**
   * With a `closing` of null the payments are noted, and the balance stays as it is. Otherwise the
   * player says whether it already holds what they logged lately.
   */
  takeStatement(statement: Statement, closing: number | null, holdsLately = false): Promise<void> {
    return this.book.write((accounts, date) => {
      const { payments, covers, pledgesMet, lately } = reconcile(accounts, statement);
      if (payments.length === 0)
        throw new MoneyError('Every payment in this statement is already in the ledger.');
      const entry: Entry = { kind: 'statement', date, saved: 0, pledged: 0 - pledgesMet };
      if (closing === null) return { ...entry, payments, covers };
      const saved = Math.max(0, closing + (holdsLately ? 0 : lately.cents)) - accounts.saved;
      if (holdsLately) covers.push(...lately.places);
      // A mistyped year must not make every later statement look old.
      const asOf = statement.asOf < date ? statement.asOf : date;
      return { ...entry, payments, covers, saved, asOf };
    });
  }
}
