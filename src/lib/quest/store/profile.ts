import type { Currency } from '$lib/core/money';
import type { LedgerEntry } from '$lib/quest/bank/ledger';
import type { Layout } from '$lib/quest/bank/statement/questions';
import type { Journey } from '$lib/quest/rules/absence';
import type { Goals } from '$lib/quest/rules/goals';
import type { Plan } from '$lib/quest/rules/projection';
import type { Product } from '$lib/quest/rules/tuning';

/** All of a quest that is not money. */
export interface Profile {
  /** Tells this quest from one that has replaced it in another window. */
  id: string;
  /** Chosen at the start, and never changed. A quest without one is in euros. */
  currency?: Currency;
  look: number;
  plan: Plan;
  products: Product[];
  /** The lessons that have given their XP. */
  lessons: string[];
  journey: Journey;
  /** The columns that the player pointed at, for each layout of statement. */
  layouts?: Layout[];
  goals?: Goals;
  /** Changes when the player's act moves the hero on, so that a window can tell that it missed one. */
  revision?: string;
}

export const currencyOf = ({ currency = 'EUR' }: Profile): Currency => currency;

export interface SavedQuest {
  profile: Profile;
  ledger: LedgerEntry[];
}

/** Where one bank's quest is stored. */
export interface QuestStore {
  read(): Promise<SavedQuest | null>;
  /** Replaces whatever is there. Null erases it. */
  replace(quest: SavedQuest | null): Promise<void>;
  /** Adds `entry` at `index`, unless another window has changed the ledger, and says whether it did. */
  append(id: string, index: number, entry: LedgerEntry): Promise<boolean>;
  /** Says whether `basedOn` was the stored revision. If it was not, the stored hero stands. */
  update(id: string, changes: Partial<Profile>, basedOn?: string): Promise<boolean>;
}

/** Stores nothing. It is used at a booth, and when storage does not work. */
export const NO_STORE: QuestStore = {
  read: async () => null,
  replace: async () => undefined,
  append: async () => true,
  update: async () => true
};
