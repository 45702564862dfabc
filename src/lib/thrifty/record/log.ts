import { canonical } from '$lib/core/canonical';
import { shortCode } from '$lib/core/short-code';
import type { Pictures } from '$lib/event/schema';
import type { RunRecord } from '$lib/thrifty/boards/run';
import { checkShape } from './check';
import { blankDeletedContacts, type Overdue } from './contact-deletion';
import { deriveRun } from './derive-run';
import { countIn, keyOf, timeOf, type Draft, type Heads, type StoredEntry } from './entry';
import { blanked, erasedIds } from './erasure';
import { deriveFacts, type EventFacts } from './facts';
import { entriesOf, isAboutRunOrPlayer, isGeneral } from './kinds';

/** Which pictures a device has: their revision, and a checksum that breaks a tie. */
export type PicturesTag = [revision: number, checksum: string];

export interface LogState {
  eventId: string;
  heads: Heads;
  /** The highest stamp seen so far. */
  clock: number;
  /** How long each log is known to be. Where it is above `heads`, entries are missing. */
  known: Record<string, number>;
  /** The logs of which another side holds a different version, whose entries cannot be taken in. */
  forked: string[];
  pictures: PicturesTag;
  facts: EventFacts;
  /** The public key that contacts are sealed to here. It comes with the event, and no bundle changes it. */
  trustedKey?: string;
  overdue?: Overdue;
}

/**
 * One event's record, inside one transaction: of IndexedDB on a device, of SQL on a hub, or in
 * memory. Whoever opens it stores `state` when the work is done.
 */
export interface Log {
  state: LogState;
  /** A writer's entries after the first `after`, in order. */
  range(writer: string, after: number, limit: number): Promise<StoredEntry[]>;
  about(ids: string[]): Promise<StoredEntry[]>;
  linkedTo(players: string[]): Promise<StoredEntry[]>;
  general(): Promise<StoredEntry[]>;
  putEntries(entries: StoredEntry[]): Promise<void>;
  putRuns(records: RunRecord[]): Promise<void>;
  readPictures(): Promise<Pictures>;
  putPictures(pictures: Pictures): Promise<void>;
}

export const NO_TAG: PicturesTag = [0, ''];

export function emptyState(eventId: string): LogState {
  const facts = deriveFacts(eventId, []);
  return { eventId, heads: {}, clock: 0, known: {}, forked: [], pictures: NO_TAG, facts };
}

export const isNewerTag = (a: PicturesTag, b: PicturesTag): boolean =>
  a[0] > b[0] || (a[0] === b[0] && a[1] > b[1]);

/** Pictures are too large to keep every edit of, so only the latest set is kept, beside the logs. */
export async function offerPictures(log: Log, pictures: Pictures): Promise<void> {
  const isEmpty = Object.keys(pictures.byName).length === 0;
  const tag: PicturesTag = [
    pictures.revision,
    isEmpty ? '' : shortCode(canonical(pictures.byName))
  ];
  if (!isNewerTag(tag, log.state.pictures)) return;
  await log.putPictures(pictures);
  log.state.pictures = tag;
  log.state.clock = Math.max(log.state.clock, pictures.revision);
}

const distinct = (ids: (string | undefined)[]): string[] =>
  [...new Set(ids)].filter((id) => id !== undefined);

export function groupedByAbout(entries: StoredEntry[]): (id: string) => StoredEntry[] {
  const groups = new Map<string | undefined, StoredEntry[]>();
  for (const entry of entries) {
    if (!groups.has(entry.about)) groups.set(entry.about, []);
    groups.get(entry.about)?.push(entry);
  }
  return (id) => groups.get(id) ?? [];
}

/** The ids that `added` can change, and every entry that is needed to work them out again. */
async function affectedBy(
  log: Log,
  added: StoredEntry[]
): Promise<{ ids: string[]; entries: StoredEntry[] }> {
  const players = added.filter(({ kind }) => kind === 'player' || kind === 'erase');
  const linked = await log.linkedTo(distinct(players.map(({ about }) => about)));
  const ids = distinct([...added, ...linked].map(({ about }) => about));
  const stored = await log.about(ids);
  const ofPlayers = await log.about(distinct([...added, ...stored].map(({ player }) => player)));
  const all = [...linked, ...stored, ...ofPlayers, ...added];
  return { ids, entries: [...new Map(all.map((entry) => [keyOf(entry), entry])).values()] };
}

function advance(state: LogState, added: StoredEntry[]): void {
  for (const entry of added) {
    const { writer, number, stamp } = entry;
    if (number > countIn(state.heads, writer)) state.heads[writer] = [number, timeOf(entry)];
    state.clock = Math.max(state.clock, stamp);
  }
  // A copy of the event carries the stamps of edits that this device has no entries for.
  for (const { data } of entriesOf('event', added))
    state.clock = Math.max(state.clock, data.lead?.since ?? 0, ...Object.values(data.revisions));
}

/** Stores entries that follow on from the logs here, and brings all that is derived up to date. */
export async function store(log: Log, added: StoredEntry[]): Promise<void> {
  if (added.length === 0) return;
  const { state } = log;
  const { eventId } = state;
  const { ids, entries: before } = await affectedBy(log, added);
  const erased = erasedIds(before);
  const entries = before.map((entry) => blanked(entry, erased));
  const isNew = new Set(added);
  const changed = entries.filter((entry, at) => entry !== before[at] || isNew.has(entry));
  await log.putEntries(changed);
  advance(state, added);
  const isJoining = !state.facts.event;
  // The facts come first, because boards are sorted into days by the event's calendar.
  if (changed.some(isGeneral)) state.facts = deriveFacts(eventId, await log.general());
  const contactKey = state.facts.event?.settings.contactKey;
  if (isJoining && contactKey) state.trustedKey = contactKey;
  await blankDeletedContacts(log);

  const about = groupedByAbout(entries);
  const runIds = ids.filter((id) => about(id).some(isAboutRunOrPlayer));
  await log.putRuns(runIds.flatMap((id) => deriveRun({ id, eventId }, about(id), about) ?? []));
}

/** Adds entries to the end of `writer`'s log. */
export function append(log: Log, writer: string, drafts: Draft[], now: number): Promise<void> {
  const first = { number: countIn(log.state.heads, writer) + 1, stamp: nextStamp(log, now) };
  drafts.forEach(checkShape);
  return store(
    log,
    drafts.map((one, at) => ({
      ...one,
      writer,
      number: first.number + at,
      stamp: first.stamp + at,
      ...(first.stamp > now && { time: now })
    }))
  );
}

export const nextStamp = ({ state }: Log, now: number): number => Math.max(now, state.clock + 1);
