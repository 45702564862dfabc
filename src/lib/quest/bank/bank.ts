import type { Boost } from '$lib/quest/rules/tuning';
import { MoneyError } from './euros';
import type { Accounts, Entry } from './ledger';

export const BANK_IDS = ['demo', 'own'] as const;
export type BankId = (typeof BANK_IDS)[number];

/** A ledger, wherever it is kept. Each bank has its own, so demo and real money cannot meet. */
export interface Book {
  readonly accounts: Accounts;
  /** Adds the entry that `draft` makes from the newest accounts, or throws and adds nothing. */
  write(draft: (accounts: Accounts, today: string) => Entry): Promise<void>;
}

/** The game's only way to money. */
export interface Bank {
  readonly id: BankId;
  savings(): Pick<Accounts, 'total' | 'peak' | 'boosts'>;
  /** Into savings, or out of them when `cents` is negative. */
  transfer(cents: number, boost?: Boost): Promise<void>;
}

export function checkAmount(cents: number): void {
  if (!Number.isInteger(cents) || cents === 0)
    throw new MoneyError('The amount has to be at least one cent.');
}
