import * as v from 'valibot';
import { fail } from '$lib/core/errors/error';
import { Pictures } from '$lib/event/schema';
import { checked } from './check';
import { countIn, Entry, Heads, Id, Stamp, Time, timeOf, toEntry, type StoredEntry } from './entry';
import { isNewerTag, NO_TAG, offerPictures, store, type Log, type PicturesTag } from './log';

/** What one side holds of an event. Comparing two of these is all that a sync has to do. */
export const Holdings = v.object({
  heads: Heads,
  picturesTag: v.tuple([Stamp, v.pipe(v.string(), v.maxLength(16))])
});
export type Holdings = v.InferOutput<typeof Holdings>;
export const NOTHING: Holdings = { heads: {}, picturesTag: NO_TAG };

/** Entries on their way between two devices, by QR code, file or hub. */
export const Bundle = v.object({
  eventId: Id,
  /** The sender's writer id. */
  from: Id,
  /** By the sender's clock. */
  madeAt: Time,
  ...Holdings.entries,
  /** For each log that is sent in part, the last entry before that part. */
  follows: v.optional(Heads),
  entries: v.array(Entry),
  pictures: v.optional(Pictures)
});
export type Bundle = v.InferOutput<typeof Bundle>;

export interface BundleOptions {
  /** Only this writer's log is sent. */
  only?: string;
  maxEntries?: number;
  /** Larger pictures are left out. */
  maxPictureBytes?: number;
}

async function timeAt(log: Log, writer: string, number: number): Promise<number> {
  const [count, time] = log.state.heads[writer];
  return number === count ? time : timeOf((await log.range(writer, number - 1, 1))[0]);
}

/** What `theirs` lacks. */
export async function bundleFor(
  log: Log,
  theirs: Holdings,
  sender: Pick<Bundle, 'from' | 'madeAt'>,
  { only, maxEntries = Infinity, maxPictureBytes = Infinity }: BundleOptions = {}
): Promise<Bundle> {
  const { eventId, heads, pictures: picturesTag } = log.state;
  const ranges: StoredEntry[][] = [];
  const follows: Heads = {};
  let room = maxEntries;
  for (const writer of only ? [only] : Object.keys(heads)) {
    const after = countIn(theirs.heads, writer);
    const count = Math.min(room, countIn(heads, writer) - after);
    if (count <= 0) continue;
    if (after > 0) {
      follows[writer] = [after, await timeAt(log, writer, after)];
      // They hold another version of this log, and could use none of the rest.
      if (follows[writer][1] !== theirs.heads[writer][1]) continue;
    }
    ranges.push(await log.range(writer, after, count));
    room -= count;
  }
  const bundle = {
    eventId,
    ...sender,
    heads: { ...heads },
    picturesTag,
    follows,
    entries: ranges.flat().map(toEntry)
  };
  if (!isNewerTag(picturesTag, theirs.picturesTag as PicturesTag)) return bundle;
  const pictures = await log.readPictures();
  return JSON.stringify(pictures).length <= maxPictureBytes ? { ...bundle, pictures } : bundle;
}

/** A bundle whose new entries have been checked. */
export interface CheckedBundle extends Bundle {
  entries: StoredEntry[];
  /** Readers of further entries, in order, where there are too many to hold at once. */
  later?: (() => Promise<StoredEntry[]>)[];
}

/** A check to give each of a bundle's entries in turn. It fails if they are out of order. */
export function orderCheck(heads: Heads): (entry: Entry) => void {
  const last = new Map<string, number>();
  return ({ writer, number }) => {
    const isNext = number === (last.get(writer) ?? number - 1) + 1;
    if (!isNext || number > countIn(heads, writer)) fail('file.damaged', { path: 'entries' });
    last.set(writer, number);
  };
}

/**
 * Checks the entries that `heads` lacks, and drops the rest. It takes a while, so it is done
 * before a transaction. Fails if the bundle's entries are out of order.
 */
export function checkBundle(bundle: Bundle, heads: Heads, advance?: () => void): CheckedBundle {
  bundle.entries.forEach(orderCheck(bundle.heads));
  const entries = bundle.entries.flatMap((entry) => {
    advance?.();
    const count = countIn(heads, entry.writer);
    // The last known entry stays, unchecked, so that `merge` can see that the two copies agree.
    return entry.number > count ? checked(entry) : entry.number === count ? entry : [];
  });
  return { ...bundle, entries };
}

function differsFromLast(heads: Heads, entry: Entry): boolean {
  const [count, time] = heads[entry.writer] ?? [];
  return entry.number === count && timeOf(entry) !== time;
}

/**
 * The logs of which the bundle's sender holds another version. That happens when a device's
 * storage is put back to an earlier state, and it then writes entries under numbers it has used.
 */
export async function forksIn(log: Log, bundle: Bundle): Promise<string[]> {
  const { heads } = log.state;
  const forks = new Set<string>();
  for (const entry of bundle.entries) if (differsFromLast(heads, entry)) forks.add(entry.writer);
  const places = [...Object.entries(bundle.heads), ...Object.entries(bundle.follows ?? {})];
  for (const [writer, [number, time]] of places) {
    if (number === 0 || number > countIn(heads, writer)) continue;
    if ((await timeAt(log, writer, number)) !== time) forks.add(writer);
  }
  return [...forks];
}

export interface Merged {
  /** How many entries were new, and how many of those were refused. */
  added: number;
  refused: number;
  /** The logs that grew. */
  writers: Set<string>;
  /** Logs that were left out, because the two sides hold different versions of them. */
  forks: string[];
}

async function takeIn(log: Log, entries: StoredEntry[], merged: Merged): Promise<void> {
  const { heads } = log.state;
  const counts = new Map<string, number>();
  const added = entries.filter((entry) => {
    const { writer, number } = entry;
    if (merged.forks.includes(writer)) return false;
    // The log may have grown here since a later part was checked.
    if (differsFromLast(heads, entry)) merged.forks.push(writer);
    if (number !== (counts.get(writer) ?? countIn(heads, writer)) + 1) return false;
    counts.set(writer, number);
    merged.writers.add(writer);
    if (entry.refused) merged.refused++;
    return true;
  });
  merged.added += added.length;
  await store(log, added);
}

/** Takes in every entry that follows on from the logs here. Doing it again changes nothing. */
export async function merge(log: Log, bundle: CheckedBundle): Promise<Merged> {
  const { known } = log.state;
  const forks = await forksIn(log, bundle);
  const merged: Merged = { added: 0, refused: 0, writers: new Set(), forks };
  await takeIn(log, bundle.entries, merged);
  for (const read of bundle.later ?? []) await takeIn(log, await read(), merged);
  for (const [writer, [number]] of Object.entries(bundle.heads))
    if (!forks.includes(writer)) known[writer] = Math.max(known[writer] ?? 0, number);
  log.state.forked = [...new Set([...log.state.forked, ...forks])];
  if (bundle.pictures) await offerPictures(log, bundle.pictures);
  return merged;
}
