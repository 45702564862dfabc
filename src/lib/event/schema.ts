import * as v from 'valibot';
import { SUBJECT_IDS } from '$lib/core/subject-ids';

export const LIMITS = {
  name: 40,
  title: 16,
  tagline: 60,
  line: 32,
  itemName: 16,
  consent: 600,
  address: 300,
  /** Enough for the terms of the most prizes. */
  legalPage: 50_000,
  callToAction: 32,
  /** A longer link makes a QR code too fine to scan at game over. */
  link: 160,
  words: 2000,
  prizes: 100,
  howToClaim: 160,
  picture: 400_000
};

const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
/** Ids and names are used as keys, so one that every object has, such as `toString`, is refused. */
const key = (pattern: RegExp): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(pattern),
    v.check((name) => !(name in {}))
  );
const named = <T>(value: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> =>
  v.pipe(v.record(key(/^\w{1,32}$/), value), v.maxEntries(64));

/** Asking Intl is slow, and an event's settings are checked at every change to its record. */
let lastGoodZone = 'UTC';

function isTimeZone(timeZone: string): boolean {
  if (timeZone === lastGoodZone) return true;
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    lastGoodZone = timeZone;
    return true;
  } catch {
    return false;
  }
}

function isAddress(address: string): boolean {
  try {
    return address === '' || Boolean(new URL(address));
  } catch {
    return false;
  }
}

const Id = key(/^[\w-]{8,64}$/);
const Time = whole(0, Date.UTC(5000, 0));
/** Version 1 counted edits. Now it is the stamp of the last edit, which is above any count. */
const Revision = whole(0, Number.MAX_SAFE_INTEGER);
const Colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i));
const LocalTime = v.pipe(v.string(), v.regex(/^(\d{4}-\d\d-\d\dT\d\d:\d\d)?$/));
const WebAddress = v.pipe(text(300), v.regex(/^(https?:\/\/\S+)?$/), v.check(isAddress));
/** Bitmaps only, and inline, so that a pack can neither run code nor make a request. */
export const Picture = v.pipe(
  text(LIMITS.picture),
  v.regex(/^data:image\/(png|webp|jpeg);base64,[\w+/=]+$/)
);

const Sponsor = v.object({
  name: text(LIMITS.itemName),
  rate: whole(1, 25),
  reward: v.picklist(['points', 'slowMotion', 'budgetBoost', 'hint', 'multiplier']),
  points: whole(0, 2000)
});

const CallToAction = v.object({
  words: v.pipe(text(LIMITS.callToAction), v.nonEmpty()),
  link: v.pipe(text(LIMITS.link), v.regex(/^https:\/\/\S+$/), v.check(isAddress))
});

/** Empty text keeps the game's own. */
export const Brand = v.object({
  title: text(LIMITS.title),
  tagline: text(LIMITS.tagline),
  colours: v.object({ primary: Colour, deep: Colour, stage: Colour, glow: Colour }),
  mascotName: text(LIMITS.itemName),
  lines: named(text(LIMITS.line)),
  itemNames: named(text(LIMITS.itemName)),
  /** The esports squad if it is missing. */
  subject: v.optional(v.picklist(SUBJECT_IDS)),
  /** Over the subject's own: `currency`, `round1` to `round5`, and `rank` with a grade. */
  names: v.optional(named(text(LIMITS.itemName))),
  sponsor: v.nullable(Sponsor),
  /** Where Savings Quest's lessons and cards lead, by product. */
  productLinks: v.optional(named(WebAddress)),
  /** The organiser's own invitation at game over. */
  callToAction: v.optional(v.nullable(CallToAction))
});

/** The games that Play can start, and that a prize can be for. Classic where none is named. */
const MainGame = v.picklist(['classic', 'showdown']);

const Prize = v.object({
  name: text(LIMITS.name),
  game: v.optional(MainGame),
  from: LocalTime,
  until: LocalTime,
  attempts: whole(0, 99),
  places: whole(1, 10),
  /** Whether one more player wins by lot. In version 1 one always did, so it is on if it is missing. */
  draw: v.optional(v.boolean()),
  /** How many of the top players meet in a final that decides the places. None if it is 0 or missing. */
  finalists: v.optional(whole(0, 16)),
  /** Only from version 1, where the organiser said how many devices take runs. */
  devices: v.optional(whole(1, 99))
});

/** A calendar date, as 2026-12-25. */
export const Day = v.pipe(v.string(), v.isoDate());
/** Half of an X25519 key pair. */
export const Key = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const ContactQuestion = v.object({
  label: text(LIMITS.name),
  /** What a player agrees to for the prize. */
  consent: text(LIMITS.consent),
  /** What a player agrees to for marketing. It is not asked if this is missing. */
  marketing: v.optional(text(LIMITS.consent)),
  /** 16 if it is missing. */
  minAge: v.optional(whole(13, 21)),
  /** Any text if it is missing. */
  accepts: v.optional(v.picklist(['email', 'phone', 'either', 'text']))
});

const LegalPage = v.object({
  /** The organiser's own words, in place of the template. */
  text: v.optional(text(LIMITS.legalPage)),
  /** A checksum of the settings that the page mentions, from when it was edited or checked. */
  basedOn: text(16),
  /** What the organiser's screen had then. English if it is missing. */
  language: v.optional(text(16)),
  isChecked: v.boolean()
});

export const Settings = v.object({
  name: v.pipe(text(LIMITS.name), v.nonEmpty()),
  timeZone: v.pipe(text(64), v.check(isTimeZone)),
  dayStartsAt: whole(0, 23),
  publicAddress: WebAddress,
  /** A language tag. Without one, each device follows its browser. */
  language: v.optional(text(16)),
  /** The organiser's answer to what the event is for. It chose some of the other settings. */
  purpose: v.optional(text(32)),
  frontGame: v.optional(MainGame),
  /**
   * Games and modes on offer, by id. One that this build lacks is passed over. `thrifty` is Classic,
   * and `classic` and `assist` are the two speeds.
   */
  offers: v.pipe(v.array(text(32)), v.maxLength(64)),
  /** The version of Thrifty's rules that the event began with, and keeps. 1 if it is missing. */
  rulesVersion: v.optional(whole(1, 65_535)),
  allowsReplays: v.boolean(),
  allowsRetries: v.boolean(),
  /** A name waits for the organiser's approval before the display shows it. */
  approvesNames: v.optional(v.boolean()),
  idleSeconds: whole(10, 300),
  blockedWords: v.pipe(v.array(text(LIMITS.name)), v.maxLength(LIMITS.words)),
  /** The prize whose id is `main`. Read all the prizes with `prizesIn`. */
  prize: v.nullable(Prize),
  /** The other prizes, by id. Each is a setting of its own, and a removed one is null. */
  morePrizes: v.optional(v.record(key(/^(?!main$)[a-z\d]{1,16}$/), v.nullable(Prize))),
  /** Whoever holds a prize is passed over for the others. It is on if it is missing. */
  onePrizeEach: v.optional(v.boolean()),
  howToClaim: v.optional(text(LIMITS.howToClaim)),
  contact: v.nullable(ContactQuestion),
  asksAgeGroup: v.boolean(),
  /** The public half of the organiser's key. A device seals only to a key that it trusts. */
  contactKey: v.optional(Key),
  deleteContactsAfter: v.optional(Day),
  organiser: v.optional(
    v.object({
      name: text(LIMITS.address),
      address: text(LIMITS.address),
      email: text(LIMITS.address)
    })
  ),
  imprint: v.optional(LegalPage),
  privacyNotice: v.optional(LegalPage),
  prizeTerms: v.optional(LegalPage),
  brand: Brand
});

export const Result = v.object({
  closedAt: Time,
  closedOn: text(64),
  winners: v.pipe(v.array(Id), v.maxLength(10)),
  drawn: v.nullable(Id),
  tickets: Revision
});

/** Pictures are apart from the settings, because a QR code may have no room for them. */
export const Pictures = v.object({ revision: Revision, byName: named(Picture) });

export const BoothEvent = v.object({
  id: Id,
  createdAt: Time,
  settings: Settings,
  /** For each setting, prize and part of the brand. Of two copies, the higher revision wins. */
  revisions: v.record(key(/^\w{1,32}$/), Revision),
  pictures: Pictures,
  /** The prize `main` as it was closed, which is how version 1 kept it. Screens ask the record. */
  result: v.nullable(Result)
});

/** What a hub tells any visitor about an event. */
export const PublicEvent = v.object({
  name: text(LIMITS.name),
  brand: Brand,
  pictures: named(Picture)
});

export type BoothEvent = v.InferOutput<typeof BoothEvent>;
export type EventSettings = BoothEvent['settings'];
export type Brand = EventSettings['brand'];
export type Pictures = v.InferOutput<typeof Pictures>;
export type CallToAction = v.InferOutput<typeof CallToAction>;
export type ContactQuestion = v.InferOutput<typeof ContactQuestion>;
export type MainGame = v.InferOutput<typeof MainGame>;
export type Prize = v.InferOutput<typeof Prize>;
export type PrizeResult = v.InferOutput<typeof Result>;

/** What a published site tells its visitors about its event. Each picture is an address. */
export interface SiteEvent {
  id: string;
  settings: EventSettings;
  pictures: Record<string, string>;
}

/** The event in `data`, or the name of the first setting that is wrong. */
export function parseEvent(data: unknown): BoothEvent | string {
  const parsed = v.safeParse(BoothEvent, data, { abortEarly: true });
  return parsed.success ? parsed.output : (v.getDotPath(parsed.issues[0]) ?? 'event');
}
