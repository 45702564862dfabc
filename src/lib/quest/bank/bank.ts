import { fail } from '$lib/core/errors/error';
import type { Boost } from '$lib/quest/rules/tuning';
import type { Accounts, LedgerEntry } from './ledger';

export const BANK_IDS = ['demo', 'own'] as const;
export type BankId = (typeof BANK_IDS)[number];

/** Each bank has its own ledger, so that demo and real money never mix. */
export interface Ledger {
  readonly accounts: Accounts;
  /** Adds the entry that `draft` makes from the newest accounts, or throws and adds nothing. */
  write(draft: (accounts: Accounts, today: string) => LedgerEntry): Promise<void>;
}

/** The game moves money only through this. */
export interface Bank {
  readonly id: BankId;
  /** Into savings, or out of them when `cents` is negative. */
  transfer(cents: number, boost?: Boost): Promise<void>;
}

export function checkAmount(cents: number): void {
  if (!Number.isInteger(cents) || cents === 0) fail('amount.zero');
}
