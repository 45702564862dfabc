import { fail } from '$lib/core/errors/error';
import type { Step } from '$lib/quest/rules/life/life';
import { BOOSTS, type Boost } from '$lib/quest/rules/tuning';
import { MAX_CENTS } from './amounts';

export const ENTRY_KINDS = [
  'deposit',
  'withdrawal',
  'pledge',
  'moved',
  'cleared',
  'balance',
  'statement',
  'correction',
  'months',
  'life',
  'undo'
] as const;

export interface Payment {
  /** As 2026-12-25. */
  date: string;
  cents: number;
}

/** One line of the ledger. Lines are only ever added, and are known by their index. */
export interface LedgerEntry {
  kind: (typeof ENTRY_KINDS)[number];
  date: string;
  /** What it adds to the savings account, to what is pledged, and to the demo's current account. */
  saved: number;
  pledged?: number;
  current?: number;
  boost?: Boost;
  /** The account's balance was known on this date. */
  asOf?: string;
  /** A statement's payments that no earlier one had. */
  payments?: Payment[];
  /** The indexes of the pledges that it closes. In a statement from 0.1.0, of what it matched. */
  covers?: number[];
  /** The indexes of logged amounts that the bank's balance includes, and that it lacks after all. */
  includes?: number[];
  excludes?: number[];
  months?: number;
  /** A turn of the demo's life. */
  step?: Step;
  /** The index of the entry that this one reverses. */
  undoes?: number;
}

export type IndexedEntry = LedgerEntry & { index: number };

/** The totals of a ledger, and the entries that still count. */
export interface Accounts {
  saved: number;
  pledged: number;
  current: number;
  /** Saved and pledged together, which is what the hero grows with. */
  total: number;
  /** The highest total so far, leaving out what was undone, cleared or counted twice. */
  peak: number;
  boosts: Record<Boost, number>;
  months: number;
  /** The entries that are neither a reversal nor reversed. */
  active: IndexedEntry[];
}

export const changeInTotal = ({ saved, pledged = 0 }: LedgerEntry): number => saved + pledged;

export const undoneIndexes = (ledger: readonly LedgerEntry[]): Set<number> =>
  new Set(ledger.flatMap(({ undoes }) => undoes ?? []));

const coveredIndexes = (entries: LedgerEntry[]): Set<number> =>
  new Set(entries.flatMap(({ covers = [] }) => covers));

function peakOf(active: IndexedEntry[]): number {
  const own = new Map(active.map((entry) => [entry.index, changeInTotal(entry)]));
  const changes = new Map(own);
  let balanceIndex = 0;
  /** Moves a change back to the entry from which on it was true. */
  const backdate = (from: number, to: number, cents: number): void => {
    if (!changes.has(to)) return;
    changes.set(from, (changes.get(from) ?? 0) - cents);
    changes.set(to, (changes.get(to) ?? 0) + cents);
  };
  for (const { kind, index, asOf, covers = [], includes = [], excludes = [] } of active) {
    if (asOf) balanceIndex = index;
    const centsAt = (at: number): number => own.get(at) ?? 0;
    if (kind === 'cleared') for (const at of covers) backdate(index, at, -centsAt(at));
    for (const at of includes) backdate(index, Math.max(at, balanceIndex), -centsAt(at));
    for (const at of excludes) backdate(index, Math.max(at, balanceIndex), centsAt(at));
  }
  let [running, peak] = [0, 0];
  for (const change of changes.values()) peak = Math.max(peak, (running += change));
  return peak;
}

export function accountsOf(ledger: readonly LedgerEntry[]): Accounts {
  const undone = undoneIndexes(ledger);
  const boosts = Object.fromEntries(BOOSTS.map((boost) => [boost, 0])) as Accounts['boosts'];
  const sums = { saved: 0, pledged: 0, current: 0, months: 0 };
  const active: IndexedEntry[] = [];
  ledger.forEach((entry, index) => {
    sums.saved += entry.saved;
    sums.pledged += entry.pledged ?? 0;
    sums.current += entry.current ?? 0;
    if (entry.kind === 'undo' || undone.has(index)) return;
    active.push({ ...entry, index });
    sums.months += entry.months ?? 0;
    if (entry.boost) boosts[entry.boost]++;
  });
  return { ...sums, total: sums.saved + sums.pledged, peak: peakOf(active), boosts, active };
}

/** Throws unless the accounts stay within their limits with `entry`. */
export function checkEntry({ saved, total, current }: Accounts, entry: LedgerEntry): void {
  if (current + (entry.current ?? 0) < 0) fail('ledger.currentTooLow', { cents: current });
  if (saved + entry.saved < 0) fail('ledger.savingsTooLow', { cents: saved });
  if (total + changeInTotal(entry) > MAX_CENTS) fail('ledger.totalTooLarge', { cents: MAX_CENTS });
}

/** The indexes of the entries that can be undone: those that nothing later was worked out from. */
export function undoable({ active }: Accounts): Set<number> {
  const lastCalculated = active.findLastIndex(({ kind }) =>
    ['balance', 'statement', 'correction', 'months', 'life'].includes(kind)
  );
  const since = active.slice(Math.max(0, lastCalculated));
  const covered = coveredIndexes(since);
  /** The demo's opening, and a life's turns, which would give away what comes next. */
  const isFinal = ({ kind, current }: IndexedEntry): boolean =>
    kind === 'life' || (kind === 'balance' && !!current);
  return new Set(
    since.flatMap((entry) => (covered.has(entry.index) || isFinal(entry) ? [] : entry.index))
  );
}

export function reversalOf(accounts: Accounts, index: number, date: string): LedgerEntry {
  const entry = accounts.active.find((one) => one.index === index);
  if (!entry) fail('ledger.alreadyUndone');
  if (!undoable(accounts).has(index)) fail('ledger.laterEntryDepends');
  const reversal: LedgerEntry = { kind: 'undo', date, saved: 0, undoes: index };
  for (const account of ['saved', 'pledged', 'current'] as const)
    if (entry[account]) reversal[account] = -entry[account];
  return reversal;
}
