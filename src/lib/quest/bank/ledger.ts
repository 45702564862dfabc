import { BOOSTS, type Boost } from '$lib/quest/rules/tuning';
import { euros, MAX_CENTS, MoneyError, shortEuros } from './euros';

export const KINDS = [
  'deposit',
  'withdrawal',
  'pledge',
  'moved',
  'cleared',
  'balance',
  'statement',
  'months',
  'undo'
] as const;

export interface Payment {
  /** As 2026-12-25. */
  date: string;
  cents: number;
}

/** One line of the ledger. Lines are only ever added, and are known by their place. */
export interface Entry {
  kind: (typeof KINDS)[number];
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
  /** The places of entries that this one accounts for. */
  covers?: number[];
  months?: number;
  /** The place of the entry that this one reverses. */
  undoes?: number;
}

export type Placed = Entry & { place: number };

/** All that follows from a ledger. */
export interface Accounts {
  saved: number;
  pledged: number;
  current: number;
  /** Saved and pledged together, which is what the hero grows with. */
  total: number;
  /** The highest total so far, leaving out what was undone, and pledges that were cleared. */
  peak: number;
  boosts: Record<Boost, number>;
  months: number;
  /** The entries that are neither a reversal nor reversed. */
  standing: Placed[];
}

export const totalOf = ({ saved, pledged = 0 }: Entry): number => saved + pledged;

export function accountsOf(ledger: readonly Entry[]): Accounts {
  const undone = new Set(ledger.map(({ undoes }) => undoes));
  const cleared = new Set(
    ledger.flatMap(({ kind, covers = [] }, place) =>
      kind === 'cleared' && !undone.has(place) ? [place, ...covers] : []
    )
  );
  const boosts = Object.fromEntries(BOOSTS.map((boost) => [boost, 0])) as Accounts['boosts'];
  const sums = { saved: 0, pledged: 0, current: 0, peak: 0, months: 0 };
  const standing: Placed[] = [];
  let running = 0;
  ledger.forEach((entry, place) => {
    sums.saved += entry.saved;
    sums.pledged += entry.pledged ?? 0;
    sums.current += entry.current ?? 0;
    if (entry.kind === 'undo' || undone.has(place)) return;
    standing.push({ ...entry, place });
    if (!cleared.has(place)) running += totalOf(entry);
    sums.peak = Math.max(sums.peak, running);
    sums.months += entry.months ?? 0;
    if (entry.boost) boosts[entry.boost]++;
  });
  return { ...sums, total: sums.saved + sums.pledged, boosts, standing };
}

/** Throws unless the accounts can bear `entry`. */
export function checkEntry({ saved, total, current }: Accounts, entry: Entry): void {
  if (current + (entry.current ?? 0) < 0)
    throw new MoneyError(`The demo current account has only ${euros(current)}.`);
  if (saved + entry.saved < 0)
    throw new MoneyError(`The savings account has only ${euros(saved)}.`);
  if (total + totalOf(entry) > MAX_CENTS)
    throw new MoneyError(`Savings Quest counts up to ${shortEuros(MAX_CENTS)}.`);
}

/** The standing entries of these kinds that no later entry accounts for. */
export function uncovered({ standing }: Accounts, kinds: Entry['kind'][]): Placed[] {
  const covered = new Set(standing.flatMap(({ covers = [] }) => covers));
  return standing.filter(({ kind, place }) => kinds.includes(kind) && !covered.has(place));
}

/** Which entries can be undone: those that nothing later was worked out from. */
export function undoable({ standing }: Accounts): Set<number> {
  const settled = standing.findLastIndex(({ kind }) =>
    ['balance', 'statement', 'months'].includes(kind)
  );
  const since = standing.slice(Math.max(0, settled));
  const covered = new Set(since.flatMap(({ covers = [] }) => covers));
  const isDemoOpening = ({ kind, current }: Placed): boolean => kind === 'balance' && !!current;
  return new Set(
    since.flatMap((entry) => (covered.has(entry.place) || isDemoOpening(entry) ? [] : entry.place))
  );
}

export function reversalOf(accounts: Accounts, place: number, date: string): Entry {
  const entry = accounts.standing.find((standing) => standing.place === place);
  if (!entry) throw new MoneyError('That has already been undone.');
  if (!undoable(accounts).has(place))
    throw new MoneyError('A later entry builds on this one. Undo that first.');
  const reversal: Entry = { kind: 'undo', date, saved: 0, undoes: place };
  for (const account of ['saved', 'pledged', 'current'] as const)
    if (entry[account]) reversal[account] = -entry[account];
  return reversal;
}
