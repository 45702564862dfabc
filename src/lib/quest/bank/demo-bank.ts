import { project, type Plan } from '$lib/quest/rules/projection';
import type { Boost } from '$lib/quest/rules/tuning';
import { checkAmount, type Bank, type Ledger } from './bank';
import type { LedgerEntry } from './ledger';

export const DEMO_START = 250_00;
/** What each month's pretend pay leaves in the current account, after the monthly saving. */
export const DEMO_SPARE = 50_00;

export const demoOpening = (date: string): LedgerEntry => ({
  kind: 'balance',
  date,
  saved: 0,
  current: DEMO_START
});

/** A pretend current account and savings account. */
export class DemoBank implements Bank {
  readonly id = 'demo';

  constructor(private readonly ledger: Ledger) {}

  transfer(cents: number, boost?: Boost): Promise<void> {
    return this.ledger.write((_, date) => {
      checkAmount(cents);
      const kind = cents > 0 ? 'deposit' : 'withdrawal';
      return { kind, date, saved: cents, current: -cents, boost };
    });
  }

  /** Pay comes in, the plan's amount is saved, and interest is paid. */
  skipMonths(months: number, plan: Plan): Promise<void> {
    return this.ledger.write(({ saved }, date) => ({
      kind: 'months',
      date,
      months,
      saved: project(saved, plan, months) - saved,
      current: DEMO_SPARE * months
    }));
  }
}
