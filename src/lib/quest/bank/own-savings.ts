import { fail } from '$lib/core/errors/error';
import type { Boost } from '$lib/quest/rules/tuning';
import { checkAmount, type Bank, type Ledger } from './bank';
import { uncovered, type LedgerEntry } from './ledger';
import { reconcile } from './reconcile';
import type { Statement } from './statement/read';

export const balanceEntry = (cents: number, before: number, date: string): LedgerEntry => ({
  kind: 'balance',
  date,
  saved: cents - before,
  asOf: date
});

/** The player's own record of a real account. It moves no money. */
export class OwnSavings implements Bank {
  readonly id = 'own';

  constructor(private readonly ledger: Ledger) {}

  /** A save made in the game is a pledge, until the player has moved the money. */
  transfer(cents: number, boost?: Boost): Promise<void> {
    if (cents < 0) return this.log(cents);
    return this.ledger.write((_, date) => {
      checkAmount(cents);
      return { kind: 'pledge', date, saved: 0, pledged: cents, boost };
    });
  }

  /** Money that has already gone into the account, or out of it. */
  log(cents: number): Promise<void> {
    return this.ledger.write((_, date) => {
      checkAmount(cents);
      return { kind: cents > 0 ? 'deposit' : 'withdrawal', date, saved: cents };
    });
  }

  /** `cleared` is for pledges that the balance already holds, or that were given up. */
  settlePledges(kind: 'moved' | 'cleared'): Promise<void> {
    return this.ledger.write((accounts, date) => {
      const { pledged } = accounts;
      if (pledged === 0) fail('ledger.nothingPledged');
      const covers = uncovered(accounts, ['pledge']).map(({ index }) => index);
      return { kind, date, saved: kind === 'moved' ? pledged : 0, pledged: -pledged, covers };
    });
  }

  setBalance(cents: number): Promise<void> {
    return this.ledger.write(({ saved }, date) => balanceEntry(cents, saved, date));
  }

  /**
   * With a `closing` of null the payments are noted, and the balance stays as it is. Otherwise the
   * player says whether it already holds what they logged since its date.
   */
  importStatement(
    statement: Statement,
    closing: number | null,
    includesRecent = false
  ): Promise<void> {
    return this.ledger.write((accounts, date) => {
      const { payments, covers, pledgesPaid, recent } = reconcile(accounts, statement);
      if (payments.length === 0) fail('statement.nothingNew');
      const entry: LedgerEntry = { kind: 'statement', date, saved: 0, pledged: 0 - pledgesPaid };
      if (closing === null) return { ...entry, payments, covers };
      const saved = Math.max(0, closing + (includesRecent ? 0 : recent.cents)) - accounts.saved;
      if (includesRecent) covers.push(...recent.indexes);
      // A mistyped year must not make every later statement look old.
      const asOf = statement.asOf < date ? statement.asOf : date;
      return { ...entry, payments, covers, saved, asOf };
    });
  }
}
