// When an event's contacts are deleted. docs/privacy.md gives the reasons.
import { localTime } from '$lib/core/calendar';
import { CONTACTS } from './contact-kinds';
import type { Draft, StoredEntry } from './entry';
import { draft, entriesOf } from './kinds';
import type { Log, LogState } from './log';

const DAY_MS = 86_400_000;
const READINGS_NEEDED = 3;

/** How often this holder's clock has read later than `day`. Readings count a day apart. */
export interface Overdue {
  day: string;
  readings: number;
  lastAt: number;
}

/** The organiser's word is enough. One clock is not, because it may be wrong. */
export function isDeletionAgreed(entries: StoredEntry[], dueDay?: string): boolean {
  const deletions = entriesOf('deleteContacts', entries);
  const byClock = deletions.filter(({ data }) => data.day === dueDay);
  const clocks = new Set(byClock.map(({ writer }) => writer));
  return deletions.some(({ data }) => !data.day) || clocks.size > 1;
}

export function areContactsDeleted({ facts, overdue }: LogState): boolean {
  const isForThisDay = !!overdue && overdue.day === facts.event?.settings.deleteContactsAfter;
  return facts.isDeletionAgreed || (isForThisDay && overdue.readings >= READINGS_NEEDED);
}

/** How many days are left after today. It is negative once the day has passed. */
export function daysUntilDeletion({ facts }: LogState, now: number): number {
  const { deleteContactsAfter: day, timeZone = 'UTC' } = facts.event?.settings ?? {};
  if (!day) return Infinity;
  return (Date.parse(day) - Date.parse(localTime(now, timeZone).slice(0, 10))) / DAY_MS;
}

/** The contact entries that are not blank. */
export async function heldContacts(log: Log): Promise<StoredEntry[]> {
  const linked = await log.linkedTo([CONTACTS]);
  return linked.filter(({ kind, data }) => kind === 'contact' && data !== null);
}

export async function blankDeletedContacts(log: Log): Promise<void> {
  if (!areContactsDeleted(log.state)) return;
  const held = await heldContacts(log);
  if (held.length > 0) await log.putEntries(held.map((entry) => ({ ...entry, data: null })));
}

/** Whether `readClock` would change anything, given that there are contacts to delete. */
export function isReadingDue(state: LogState, now: number): boolean {
  const { overdue, facts } = state;
  if (daysUntilDeletion(state, now) >= 0) return !!overdue;
  if (areContactsDeleted(state)) return false;
  if (!overdue || overdue.day !== facts.event?.settings.deleteContactsAfter) return true;
  return now >= overdue.lastAt + DAY_MS || now < overdue.lastAt;
}

/**
 * Notes what a clock reads, and resolves to the entries that its holder should then write. A
 * reading before the day, or a clock that goes back, starts the count again.
 */
export async function readClock(log: Log, now: number, hasUnsealed = false): Promise<Draft[]> {
  const { state } = log;
  if (!isReadingDue(state, now)) return [];
  const day = state.facts.event?.settings.deleteContactsAfter;
  const before = state.overdue;
  delete state.overdue;
  if (!day || daysUntilDeletion(state, now) >= 0) return [];
  if (!hasUnsealed && (await heldContacts(log)).length === 0) return [];

  const earlier = before?.day === day && now > before.lastAt ? before.readings : 0;
  state.overdue = { day, readings: earlier + 1, lastAt: now };
  // Storing this entry blanks the contacts here.
  return areContactsDeleted(state) ? [draft('deleteContacts', { day })] : [];
}
