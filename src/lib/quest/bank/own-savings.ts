import { fail } from '$lib/core/errors/error';
import type { Boost } from '$lib/quest/rules/tuning';
import { checkAmount, type Bank, type Ledger } from './bank';
import type { Accounts, LedgerEntry, Payment } from './ledger';
import { centsOf, changesFor, correctable, indexesOf, isOpenPledge } from './record';
import { pledgesInDoubt, recordOf, type Inclusions } from './record';

/** How long after a payment someone may still log it by hand. */
const LATE_MS = 14 * 86_400_000;

export const balanceEntry = (cents: number, before: number, date: string): LedgerEntry => ({
  kind: 'balance',
  date,
  saved: cents - before,
  asOf: date
});

/** A recent imported payment of this amount, which the player may be about to log again. */
export function paymentLike(
  { active }: Accounts,
  cents: number,
  today: string
): Payment | undefined {
  return active
    .flatMap(({ payments = [] }) => payments.filter((payment) => payment.cents === cents))
    .findLast(({ date }) => Date.parse(today) - Date.parse(date) <= LATE_MS);
}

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

  /** Every pledge in doubt needs an answer. Those that the bank's balance includes add nothing. */
  movePledges(answers: Inclusions = {}): Promise<void> {
    return this.ledger.write((accounts, date) => {
      const record = recordOf(accounts);
      const inDoubt = pledgesInDoubt(record);
      if (inDoubt.some(({ index }) => answers[index] === undefined)) fail('ledger.unanswered');
      const included = inDoubt.filter(({ index }) => answers[index]);
      const saved = accounts.pledged - centsOf(included);
      return {
        kind: 'moved',
        date,
        saved,
        ...closingPledges(accounts),
        includes: indexesOf(included)
      };
    });
  }

  /** For pledges that were given up. */
  clearPledges(): Promise<void> {
    return this.ledger.write((accounts, date) => ({
      kind: 'cleared',
      date,
      saved: 0,
      ...closingPledges(accounts)
    }));
  }

  setBalance(cents: number): Promise<void> {
    return this.ledger.write(({ saved }, date) => balanceEntry(cents, saved, date));
  }

  /** Changes which amounts the bank's balance is taken to include. */
  correct(answers: Inclusions): Promise<void> {
    return this.ledger.write((accounts, date) => {
      const changes = changesFor(correctable(recordOf(accounts)), answers);
      if (changes.includes.length + changes.excludes.length === 0) fail('ledger.nothingToCorrect');
      return { kind: 'correction', date, ...changes };
    });
  }
}

function closingPledges(accounts: Accounts): Pick<LedgerEntry, 'pledged' | 'covers'> {
  if (accounts.pledged === 0) fail('ledger.nothingPledged');
  const covers = indexesOf(recordOf(accounts).amounts.filter(isOpenPledge));
  return { pledged: -accounts.pledged, covers };
}
