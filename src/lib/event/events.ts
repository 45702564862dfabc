import { canonical, preferredCopy } from '$lib/core/canonical';
import { shortCode } from '$lib/core/short-code';
import type { BoothEvent, Brand, EventSettings, PrizeResult } from './schema';
import type { Colours } from './themes';

export const AGE_GROUPS = ['Under 13', '13–17', '18–24', '25–34', '35–49', '50 and over'];
export const NO_PICTURES: BoothEvent['pictures'] = { revision: 0, byName: {} };

type Basics = Pick<EventSettings, 'name' | 'timeZone' | 'dayStartsAt' | 'publicAddress'>;

/** What this build has. An event from before a mode existed keeps it off until its organiser says. */
interface Games {
  modes: readonly string[];
  rulesVersion: number;
}

export function newEvent(
  id: string,
  createdAt: number,
  basics: Basics,
  colours: Colours,
  { modes, rulesVersion }: Games
): BoothEvent {
  const brand = {
    title: '',
    tagline: '',
    colours,
    mascotName: '',
    lines: {},
    itemNames: {},
    sponsor: null
  };
  return {
    id,
    createdAt,
    settings: {
      ...basics,
      offers: ['thrifty', 'riskbag', 'quest', 'assist', ...modes],
      rulesVersion,
      allowsReplays: false,
      allowsRetries: false,
      idleSeconds: 30,
      blockedWords: [],
      prize: null,
      contact: null,
      asksAgeGroup: false,
      brand
    },
    revisions: {},
    pictures: NO_PICTURES,
    result: null
  };
}

/** A copy of `event` with changes to its settings and its brand, each counted as one edit. */
export function editEvent(
  event: BoothEvent,
  changes: Partial<EventSettings>,
  brand: Partial<Brand> = {}
): BoothEvent {
  const revisions = { ...event.revisions };
  for (const name of Object.keys({ ...changes, ...brand }))
    revisions[name] = (revisions[name] ?? 0) + 1;
  return {
    ...event,
    revisions,
    settings: { ...event.settings, ...changes, brand: { ...event.settings.brand, ...brand } }
  };
}

function earlierResult(a: PrizeResult | null, b: PrizeResult | null): PrizeResult | null {
  return a && b ? preferredCopy(a, b, b.closedAt - a.closedAt) : (a ?? b);
}

/** Joins two copies of one event setting by setting, with the same result in any order. */
export function mergeEvents(a: BoothEvent, b: BoothEvent): BoothEvent {
  const countsOf = (name: string): number[] => [a, b].map(({ revisions }) => revisions[name] ?? 0);
  const mergeFields = <Part extends object>(ours: Part, theirs: Part): Part => {
    const fields = (Object.keys({ ...ours, ...theirs }) as (keyof Part & string)[]).map((name) => {
      const [mine, other] = countsOf(name);
      // An older app leaves out a setting that it does not know.
      if (!(name in ours && name in theirs)) return [name, ours[name] ?? theirs[name]];
      return [name, preferredCopy(ours[name], theirs[name], mine - other)];
    });
    return Object.fromEntries(fields);
  };
  const edited = Object.keys({ ...a.revisions, ...b.revisions });
  return {
    id: a.id,
    createdAt: Math.min(a.createdAt, b.createdAt),
    settings: {
      ...mergeFields(a.settings, b.settings),
      brand: mergeFields(a.settings.brand, b.settings.brand)
    },
    revisions: Object.fromEntries(edited.map((name) => [name, Math.max(...countsOf(name))])),
    pictures: preferredCopy(a.pictures, b.pictures, a.pictures.revision - b.pictures.revision),
    result: earlierResult(a.result, b.result)
  };
}

/** The same on two devices when they hold the same event with the same settings. */
export const eventCode = ({ id, settings }: BoothEvent): string =>
  shortCode(canonical({ id, settings }));
