import * as v from 'valibot';
import { isTooLong } from '$lib/core/names';
import { wholeNumber } from '$lib/core/schema';
import { BoothEvent, Brand, LIMITS, Result, Settings } from '$lib/event/schema';
import { MAX_PLAYERS, MIN_PLAYERS } from '$lib/thrifty/boards/bracket';
import { BARS, ORIGINS } from '$lib/thrifty/boards/run';
import { CONTACT_KINDS } from './contact-kinds';
import { Count, Id, inOrder, Stamp, Time, type Draft, type Entry, type StoredEntry } from './entry';

const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
const ids = v.pipe(v.array(Id), v.maxLength(100_000));
const Name = v.pipe(
  text(1000),
  v.check((name) => !isTooLong(name))
);
const DeviceId = v.pipe(v.string(), v.regex(/^[\w-]{0,64}$/));
const Seat = wholeNumber(0, MAX_PLAYERS - 1);
/** Marks what was brought over from version 1, which ranks below anything new. */
const isOld = v.optional(v.literal(true));
/** Version 1's count of edits to the field. It ranks the edit in place of the entry's stamp. */
const revision = v.optional(Count);
const flag = v.optional(v.boolean());

export const Played = v.object({
  deviceId: DeviceId,
  startedAt: v.optional(Time),
  endedAt: Time,
  origin: v.picklist(ORIGINS),
  venue: v.picklist(['booth', 'practice']),
  pauses: Count,
  barred: v.optional(v.picklist(BARS)),
  barredFrom: v.optional(v.record(Id, v.picklist(BARS))),
  score: v.number(),
  ruleset: text(240),
  outcomes: text(255)
});

export const TournamentStep = v.variant('type', [
  v.object({ type: v.literal('turn'), match: Seat, replay: v.string(), score: v.number() }),
  v.object({ type: v.literal('noShow'), match: Seat, player: Seat }),
  v.object({ type: v.literal('withdrawal'), player: Seat })
]);

export const Warning = v.object({ code: text(32), device: v.nullable(text(64)) });
export type Warning = v.InferOutput<typeof Warning>;

export const WINNER_STATUSES = ['contacted', 'collected', 'absent', 'disqualified'] as const;
export const MAX_REASON = 200;
const Seed = wholeNumber(0, 2 ** 32);

/** What became of a winner after closing. */
export const FollowUp = v.object({
  run: Id,
  status: v.picklist(WINNER_STATUSES),
  reason: text(MAX_REASON),
  at: Time,
  /** Those who were next in line or in the draw, but could no longer win. */
  passedOver: ids,
  /** Given once for a result of version 1, which kept neither. */
  entrants: v.optional(ids),
  seed: v.optional(Seed)
});
export type FollowUp = v.InferOutput<typeof FollowUp>;

/** `winners` and `drawn` are as at closing. `awardsOf` says who holds the prize now. */
export const Closing = v.object({
  ...Result.entries,
  id: Id,
  /** What the draw was made from. Version 1 did not keep it. */
  seed: v.optional(Seed),
  /** One run for each player who could win, in order. Version 1 did not keep them. */
  entrants: v.optional(ids),
  /** The runs that held other prizes, whose players were therefore passed over. */
  holders: v.optional(ids),
  /** The finalists' runs, in the order in which they finished. */
  final: v.optional(ids),
  followUps: v.optional(v.pipe(v.array(FollowUp), v.maxLength(1000))),
  /** What the organiser was warned of, and closed in spite of. */
  warnings: v.optional(v.pipe(v.array(Warning), v.maxLength(5000)), [])
});
export type Closing = v.InferOutput<typeof Closing>;

/** `since` is the stamp of its appointment, so that one made after seeing the hint is later. */
export const LeadHint = v.object({ device: Id, name: text(LIMITS.name), since: v.optional(Stamp) });
export type LeadHint = v.InferOutput<typeof LeadHint>;

/** `under` is the appointment that the writer led by, and `seen` the closings that it knew of. */
const byLead = { prize: Id, under: text(80), seen: ids };

/** As much as fits on the report's one page. */
export const MAX_COMMENT_LENGTH = 600;

/** The data of each kind of entry. docs/formats.md says what each means. */
export const KINDS = {
  start: Played,
  run: v.object({ ...Played.entries, replay: v.string(), isOld }),
  name: v.object({ name: Name, revision }),
  /** `counts` is for one prize, which is `main` if none is named. */
  mark: v.object({ hidden: flag, staff: flag, counts: flag, prize: v.optional(Id), revision }),
  player: v.object({ name: v.optional(Name), hidden: flag, staff: flag, person: v.optional(Id) }),
  erase: v.object({ keptRuns: v.optional(ids) }),
  ...CONTACT_KINDS,

  event: v.object({ ...v.omit(BoothEvent, ['pictures']).entries, lead: v.optional(LeadHint) }),
  settings: v.object({
    settings: v.optional(v.partial(v.omit(Settings, ['brand']))),
    brand: v.optional(v.partial(Brand))
  }),
  /** It is about the run that the name was seen on, so that an erasure finds it. */
  approval: v.object({ name: Name }),
  comment: v.object({ text: text(MAX_COMMENT_LENGTH) }),

  device: v.object({ deviceId: DeviceId, name: text(LIMITS.name) }),
  invite: v.object({}),
  welcome: v.object({ device: Id, name: text(LIMITS.name), isOld }),
  clock: v.object({ device: Id, aheadMs: wholeNumber(-Date.UTC(6000, 0), Date.UTC(6000, 0)) }),
  /** `hours` is given when the device finished by itself, because they had ended. */
  finish: v.object({
    prize: Id,
    hours: v.optional(v.object({ until: text(16), timeZone: text(64) }))
  }),
  resume: v.object({ prize: Id, device: Id, after: Stamp }),

  lead: v.object({ device: Id, results: v.pipe(v.record(Id, Closing), v.maxEntries(1000)) }),
  close: v.object({ ...byLead, result: Closing }),
  reopen: v.object(byLead),
  /** Makes the result `id` from the result `of`. Null takes back the last follow-up. */
  followUp: v.object({ ...byLead, of: Id, id: Id, followUp: v.nullable(FollowUp) }),

  /** A final names its prize, and the run by which each seat qualified. */
  tournament: v.object({
    size: wholeNumber(MIN_PLAYERS, MAX_PLAYERS),
    final: v.optional(v.object({ prize: Id, runs: ids })),
    isOld
  }),
  seat: v.object({ seat: Seat, name: text(240) }),
  /** Puts `step` at place `at` of the tournament's steps. Null undoes the step there. */
  step: v.object({ at: wholeNumber(0, 2000), step: v.nullable(TournamentStep), isOld }),
  end: v.object({})
};

export type Kind = keyof typeof KINDS;
export type DataOf<K extends Kind> = v.InferOutput<(typeof KINDS)[K]>;
export type EntryOf<K extends Kind> = Entry & { data: DataOf<K> };

const ABOUT_RUNS_AND_PLAYERS = ['start', 'run', 'name', 'mark', 'player', 'erase', 'contact'];

export const isAboutRunOrPlayer = ({ kind }: Draft): boolean =>
  ABOUT_RUNS_AND_PLAYERS.includes(kind);

/** Whether the event's own facts are worked out from it. They include the list of refusals. */
export const isGeneral = (entry: StoredEntry): boolean =>
  !isAboutRunOrPlayer(entry) || !!entry.refused;

export function draft<K extends Kind>(
  kind: K,
  data: DataOf<K>,
  links: Pick<Draft, 'about' | 'player'> = {}
): Draft {
  // Through JSON, so that it is the same here as on the devices that it travels to.
  return JSON.parse(JSON.stringify({ kind, ...links, data }));
}

/** The entries of one kind that have an effect, earliest first. */
export function entriesOf<K extends Kind>(kind: K, entries: StoredEntry[]): EntryOf<K>[] {
  return entries
    .filter((entry) => entry.kind === kind && entry.data !== null && !entry.refused)
    .sort(inOrder) as EntryOf<K>[];
}
