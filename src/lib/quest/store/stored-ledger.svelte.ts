import { dayOf } from '$lib/core/calendar';
import { fail } from '$lib/core/errors/error';
import { deviceTimeZone } from '$lib/device/time-zone';
import type { Ledger } from '$lib/quest/bank/bank';
import { accountsOf, checkEntry, type Accounts, type LedgerEntry } from '$lib/quest/bank/ledger';
import type { QuestStore } from './profile';

export const today = (): string =>
  dayOf(Date.now(), { timeZone: deviceTimeZone(), dayStartsAt: 0 });

/** A ledger that shows an entry only once it is stored. */
export class StoredLedger implements Ledger {
  entries = $state.raw<LedgerEntry[]>([]);
  readonly accounts: Accounts = $derived(accountsOf(this.entries));

  constructor(
    private readonly store: QuestStore,
    private readonly questId: string,
    entries: LedgerEntry[]
  ) {
    this.entries = entries;
  }

  async write(draft: (accounts: Accounts, today: string) => LedgerEntry): Promise<void> {
    const { entries, accounts } = this;
    const entry = draft(accounts, today());
    checkEntry(accounts, entry);
    if (await this.store.append(this.questId, entries.length, entry)) {
      this.entries = [...entries, entry];
      return;
    }
    // Another window wrote first, so the entry is drafted again from what it stored.
    const stored = await this.store.read();
    if (stored?.profile.id !== this.questId) fail('ledger.replaced');
    this.entries = stored.ledger;
    return this.write(draft);
  }
}
