import { money, signedMoney } from '$lib/core/money';
import { plural } from '$lib/core/format';
import { changeInTotal, type LedgerEntry } from '$lib/quest/bank/ledger';
import { formatMonths } from '$lib/quest/text';

function nameOf({
  kind,
  boost,
  saved,
  pledged = 0,
  current,
  payments = [],
  months = 0
}: LedgerEntry): string {
  if (boost) return kind === 'pledge' ? 'Pledged to your savings' : 'Moved into your savings';
  return {
    deposit: /* @wc-context: done */ 'Put aside',
    withdrawal: 'Taken out',
    pledge: 'Pledged',
    moved:
      saved < -pledged
        ? `Moved ${money(-pledged)} of pledges, with ${money(-pledged - saved)} already counted`
        : `Moved ${money(-pledged)} of pledges`,
    cleared: 'Pledges cleared',
    balance: current ? 'Demo account opened' : 'Balance set',
    statement: plural(payments.length, ['Statement of # payment', 'Statement of # payments']),
    correction: 'Corrected what is counted',
    months: `Skipped ${formatMonths(months)}`,
    life: months ? 'A year of saving' : 'Life happened',
    undo: 'Undone'
  }[kind];
}

/** What an entry was, without its amount. */
export function entryTitle(entry: LedgerEntry, entries: LedgerEntry[]): string {
  const undone = entries[entry.undoes ?? -1];
  return undone ? `Undone: ${nameOf(undone)}` : nameOf(entry);
}

export function entryTitleWithAmount(entry: LedgerEntry, entries: LedgerEntry[]): string {
  const title = entryTitle(entry, entries);
  const change = changeInTotal(entry);
  // The word joiner keeps the sign on the same line as its amount.
  return change ? `${title} (${signedMoney(change).replace(/^[+−]/, '$&\u2060')})` : title;
}
