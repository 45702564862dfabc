import { fail } from '$lib/core/errors/error';
import { POCKET_MONEY, type Split } from '$lib/quest/rules/life/assumptions';
import { fateOf, type Fate } from '$lib/quest/rules/life/fate';
import { sumOf, type Answer, type Life, type Step } from '$lib/quest/rules/life/life';
import { afterStep, lifeAfter } from '$lib/quest/rules/life/replay';
import type { Boost } from '$lib/quest/rules/tuning';
import { checkAmount, type Bank, type Ledger } from './bank';
import { reversalOf, type Accounts, type LedgerEntry } from './ledger';

export const demoOpening = (date: string): LedgerEntry => ({
  kind: 'balance',
  date,
  saved: 0,
  current: POCKET_MONEY
});

/** The ledger is all that is stored of a life. Money that it saved outside a turn is in the emergency fund. */
export const stepsIn = ({ active }: Accounts): Step[] =>
  active.map(({ step, saved }) => step ?? { moved: saved });

const turnOf = ({ years, outcomes }: Life): number => years.length + outcomes.length;

/** A pretend current account, and the savings of a pretend life. */
export class DemoBank implements Bank {
  readonly id = 'demo';
  readonly fate: Fate;

  /** A quest's random id is also the seed of its life. */
  constructor(
    private readonly ledger: Ledger,
    questId: string
  ) {
    this.fate = fateOf(parseInt(questId.slice(0, 8), 16) || 0);
  }

  lifeIn(accounts: Accounts): Life {
    return lifeAfter(this.fate, stepsIn(accounts));
  }

  /** Between the current account and the emergency fund. */
  transfer(cents: number, boost?: Boost): Promise<void> {
    return this.ledger.write((accounts, date) => {
      checkAmount(cents);
      const kind = cents > 0 ? 'deposit' : 'withdrawal';
      return this.withinFund(accounts, { kind, date, saved: cents, current: -cents, boost });
    });
  }

  undo(index: number): Promise<void> {
    return this.ledger.write((accounts, date) =>
      this.withinFund(accounts, reversalOf(accounts, index, date))
    );
  }

  /** `seen` is the life that the player decided on. The year spends the current account, and refills it. */
  liveYear(seen: Life, split: Split): Promise<void> {
    return this.ledger.write((accounts, date) => ({
      ...this.entryFor(accounts, seen, { split, pocket: accounts.current }, date),
      months: 12,
      current: POCKET_MONEY - accounts.current
    }));
  }

  answer(seen: Life, answer: Answer): Promise<void> {
    return this.ledger.write((accounts, date) => this.entryFor(accounts, seen, { answer }, date));
  }

  private entryFor(accounts: Accounts, seen: Life, step: Step, date: string): LedgerEntry {
    const life = this.lifeIn(accounts);
    if (turnOf(life) !== turnOf(seen)) fail('life.movedOn');
    return { kind: 'life', date, step, saved: sumOf(afterStep(life, step).pots) - accounts.saved };
  }

  private withinFund(accounts: Accounts, entry: LedgerEntry): LedgerEntry {
    const { fund } = this.lifeIn(accounts).pots;
    if (fund + entry.saved < 0) fail('life.fundTooLow', { cents: fund });
    return entry;
  }
}
