import * as v from 'valibot';
import type { Problem } from '$lib/core/errors/error';
import { wholeNumber } from '$lib/core/schema';

/** Ids are used as keys, so one that every object has, such as `toString`, is refused. */
export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,64}$/),
  v.check((id) => !(id in {}))
);
export const Time = wholeNumber(0, Date.UTC(5000, 0));
/** Above the latest time, so that there is always a later stamp. */
export const Stamp = wholeNumber(0, Date.UTC(6000, 0));
export const Count = wholeNumber(0, 10_000_000);

/** One line of a device's log. It never changes, except that an erasure blanks its data. */
export const Entry = v.object({
  writer: Id,
  /** Its place in the writer's log, from 1 and with no gaps. */
  number: wholeNumber(1, 10_000_000),
  /** The writer's time, raised above every stamp that it had seen: a hybrid logical clock. */
  stamp: Stamp,
  /** The writer's time, where the stamp had to be raised above it. */
  time: v.optional(Time),
  kind: v.pipe(v.string(), v.regex(/^\w{1,32}$/)),
  /** The run, player or tournament that it is about. Erasing that blanks the entry. */
  about: v.optional(Id),
  /** A player whose name or play is in it. Erasing them blanks the entry too. */
  player: v.optional(Id),
  /** Null once it is blank. */
  data: v.unknown()
});
export type Entry = v.InferOutput<typeof Entry>;

/** An entry before it has a place in a log. */
export type Draft = Omit<Entry, 'writer' | 'number' | 'stamp' | 'time'>;

export interface StoredEntry extends Entry {
  /** It failed this device's checks. It keeps its place and is passed on, but has no effect. */
  refused?: Problem;
}

/**
 * Tells apart two entries that a restored device wrote under one number. Their stamps alone do
 * not, because a slow clock only counts on from the highest stamp.
 */
export const timeOf = ({ time, stamp }: Entry): number => time ?? stamp;

/** How far each log has been read: the number and the time of its last entry, by writer. */
export const Heads = v.pipe(v.record(Id, v.tuple([Count, Stamp])), v.maxEntries(5000));
export type Heads = v.InferOutput<typeof Heads>;

export const countIn = (heads: Heads, writer: string): number => heads[writer]?.[0] ?? 0;

/** How many entries `ours` has that `theirs` lacks. */
export const countAhead = (ours: Heads, theirs: Heads): number =>
  Object.keys(ours).reduce(
    (sum, writer) => sum + Math.max(0, countIn(ours, writer) - countIn(theirs, writer)),
    0
  );

export const keyOf = ({ writer, number }: Entry): string => `${writer}.${number}`;

/** The same on every device, and an entry always comes after those that its writer had seen. */
export function inOrder(a: Entry, b: Entry): number {
  if (a.stamp !== b.stamp) return a.stamp - b.stamp;
  if (a.writer !== b.writer) return a.writer < b.writer ? -1 : 1;
  return a.number - b.number;
}

export function toEntry({ writer, number, stamp, time, kind, about, player, data }: Entry): Entry {
  const links = { ...(about && { about }), ...(player && { player }) };
  return { writer, number, stamp, ...(time !== undefined && { time }), kind, ...links, data };
}
