import { dayOf } from '$lib/core/calendar';
import { deviceTimeZone } from '$lib/device/time-zone';
import type { Book } from '$lib/quest/bank/bank';
import { MoneyError } from '$lib/quest/bank/euros';
import { accountsOf, checkEntry, type Accounts, type Entry } from '$lib/quest/bank/ledger';
import type { Shelf } from './profile';

export const today = (): string =>
  dayOf(Date.now(), { timeZone: deviceTimeZone(), dayStartsAt: 0 });

/** A ledger that shows an entry only once it is stored. */
export class StoredBook implements Book {
  ledger = $state.raw<Entry[]>([]);
  readonly accounts: Accounts = $derived(accountsOf(this.ledger));

  constructor(
    private readonly shelf: Shelf,
    private readonly questId: string,
    ledger: Entry[]
  ) {
    this.ledger = ledger;
  }

  async write(draft: (accounts: Accounts, today: string) => Entry): Promise<void> {
    const { ledger, accounts } = this;
    const entry = draft(accounts, today());
    checkEntry(accounts, entry);
    if (await this.shelf.append(this.questId, ledger.length, entry)) {
      this.ledger = [...ledger, entry];
      return;
    }
    const stored = await this.shelf.read();
    if (stored?.profile.id !== this.questId)
      throw new MoneyError('This quest was erased or replaced in another window. Reload the page.');
    this.ledger = stored.ledger;
    return this.write(draft);
  }
}
