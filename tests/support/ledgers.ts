import { accountsOf, checkEntry, reversalOf } from '$lib/quest/bank/ledger';

/** A ledger in memory, whose date a test can set. */
export function ledgerWith(entries = []) {
  const ledger = {
    entries,
    today: '2025-12-01',
    get accounts() {
      return accountsOf(entries);
    },
    async write(draft) {
      const entry = draft(ledger.accounts, ledger.today);
      checkEntry(ledger.accounts, entry);
      entries.push(Object.freeze(entry));
    },
    undo: (index) => ledger.write((accounts, date) => reversalOf(accounts, index, date))
  };
  return ledger;
}
