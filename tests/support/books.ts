import { accountsOf, checkEntry, reversalOf } from '$lib/quest/bank/ledger';

/** A book in memory, whose date a test can set. */
export function bookWith(ledger = []) {
  const book = {
    ledger,
    today: '2025-12-01',
    get accounts() {
      return accountsOf(ledger);
    },
    async write(draft) {
      const entry = draft(book.accounts, book.today);
      checkEntry(book.accounts, entry);
      ledger.push(Object.freeze(entry));
    },
    undo: (place) => book.write((accounts, date) => reversalOf(accounts, place, date))
  };
  return book;
}
