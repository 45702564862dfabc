import { countOf } from '$lib/core/format';
import { euros, signedEuros } from '$lib/quest/bank/euros';
import { totalOf, type Entry } from '$lib/quest/bank/ledger';
import { BOOST_TEXT, spanOfMonths } from '$lib/quest/text';

function nameOf({ kind, boost, saved, current, payments = [], months = 0 }: Entry): string {
  if (boost) return BOOST_TEXT[boost].name + (kind === 'pledge' ? ', pledged' : '');
  return {
    deposit: 'Put aside',
    withdrawal: 'Taken out',
    pledge: 'Pledged',
    moved: `Moved ${euros(saved)} of pledges`,
    cleared: 'Pledges cleared',
    balance: current ? 'Demo account opened' : 'Balance set',
    statement: `Statement of ${countOf(payments.length, 'payment')}`,
    months: `${spanOfMonths(months)} skipped`,
    undo: 'Undone'
  }[kind];
}

/** What an entry was, without its amount. */
export function titleOf(entry: Entry, ledger: Entry[]): string {
  const undone = ledger[entry.undoes ?? -1];
  return undone ? `Undone: ${nameOf(undone)}` : nameOf(entry);
}

export function describe(entry: Entry, ledger: Entry[]): string {
  const change = totalOf(entry);
  return titleOf(entry, ledger) + (change ? ` (${signedEuros(change)})` : '');
}
