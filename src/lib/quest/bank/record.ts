// The savings account is the bank's balance as of its date, plus what was logged and is not in it.
import { changeInTotal, type Accounts, type IndexedEntry, type LedgerEntry } from './ledger';

/** One amount that the player logged or pledged. It is never netted with another. */
export interface LoggedAmount {
  /** The index of its entry. */
  index: number;
  date: string;
  cents: number;
  isPledge: boolean;
  /** The day on which the player said that it had moved. An open pledge has none. */
  movedOn?: string;
  /** The index of the entry that found it in the bank's balance, after which it counts no more. */
  includedBy?: number;
}

export interface BankBalance {
  /** The index of the statement, or of the balance that was typed. */
  index: number;
  date: string;
  cents: number;
}

export interface SavingsRecord {
  balance: BankBalance | null;
  /** Oldest first, without pledges that were cleared. */
  amounts: LoggedAmount[];
}

/** Whether the bank's balance includes an amount, by the amount's index. */
export type Inclusions = Partial<Record<number, boolean>>;

export const isIncluded = ({ includedBy }: LoggedAmount): boolean => includedBy !== undefined;
export const isOpenPledge = (amount: LoggedAmount): boolean =>
  !amount.movedOn && !isIncluded(amount);
export const isOnTop = (amount: LoggedAmount): boolean => !!amount.movedOn && !isIncluded(amount);
export const centsOf = (amounts: LoggedAmount[]): number =>
  amounts.reduce((sum, { cents }) => sum + cents, 0);
export const indexesOf = (amounts: LoggedAmount[]): number[] => amounts.map(({ index }) => index);

/** A typed balance includes all that was logged. A statement from 0.1.0 went by the dates. */
function includesUnasked(entry: IndexedEntry, { movedOn = '' }: LoggedAmount): boolean {
  return entry.kind === 'balance' || movedOn < (entry.asOf ?? '');
}

export function recordOf({ active, saved }: Accounts): SavingsRecord {
  const amounts = new Map<number, LoggedAmount>();
  const onTop = new Set<LoggedAmount>();
  const pledgesMovedBy = new Map<number, number[]>();
  const change = (indexes: number[] = [], changes: Partial<LoggedAmount>): void => {
    for (const amount of indexes.flatMap((index) => amounts.get(index) ?? [])) {
      Object.assign(amount, changes);
      if (isOnTop(amount)) onTop.add(amount);
      else onTop.delete(amount);
    }
  };

  for (const entry of active) {
    const { kind, index, date, covers = [] } = entry;
    if (kind === 'deposit' || kind === 'withdrawal' || kind === 'pledge') {
      amounts.set(index, { index, date, cents: changeInTotal(entry), isPledge: kind === 'pledge' });
      if (kind !== 'pledge') change([index], { movedOn: date });
    } else if (kind === 'moved') {
      change(covers, { movedOn: date });
      pledgesMovedBy.set(index, covers);
    } else if (kind === 'cleared') covers.forEach((pledge) => amounts.delete(pledge));
    else if (!entry.includes) {
      const matched = [...new Set(covers)].flatMap((one) => pledgesMovedBy.get(one) ?? one);
      const earlier = entry.asOf ? [...onTop].filter((one) => includesUnasked(entry, one)) : [];
      change([...matched, ...indexesOf(earlier)], { includedBy: index });
    }
    change(entry.includes, { includedBy: index });
    change(entry.excludes, { includedBy: undefined });
  }

  const newest = active.findLast(({ asOf }) => asOf);
  const cents = saved - centsOf([...onTop]);
  return {
    balance: newest?.asOf ? { index: newest.index, date: newest.asOf, cents } : null,
    amounts: [...amounts.values()]
  };
}

/** The open pledges that may have been transferred before the bank's balance was taken. */
export function pledgesInDoubt({ balance, amounts }: SavingsRecord): LoggedAmount[] {
  if (!balance) return [];
  return amounts.filter(
    (one) => isOpenPledge(one) && one.index < balance.index && one.date <= balance.date
  );
}

/** The amounts that the player can move into the bank's balance, or out of it. */
export function correctable(record: SavingsRecord): LoggedAmount[] {
  const { balance, amounts } = record;
  if (!balance) return [];
  const inDoubt = new Set(pledgesInDoubt(record));
  return amounts.filter(
    (one) => isOnTop(one) || inDoubt.has(one) || (one.includedBy ?? -1) >= balance.index
  );
}

type Changes = Required<Pick<LedgerEntry, 'saved' | 'pledged' | 'includes' | 'excludes'>>;

/** What an entry has to hold so that these amounts count as the answers say. */
export function changesFor(amounts: LoggedAmount[], answers: Inclusions): Changes {
  const added = amounts.filter((one) => answers[one.index] === true && !isIncluded(one));
  const removed = amounts.filter((one) => answers[one.index] === false && isIncluded(one));
  const change = (isWanted: (amount: LoggedAmount) => boolean): number =>
    centsOf(removed.filter(isWanted)) - centsOf(added.filter(isWanted));
  return {
    saved: change(({ movedOn }) => !!movedOn),
    pledged: change(({ movedOn }) => !movedOn),
    includes: indexesOf(added),
    excludes: indexesOf(removed)
  };
}
