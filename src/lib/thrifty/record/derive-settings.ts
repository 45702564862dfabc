import * as v from 'valibot';
import { Settings, type BoothEvent } from '$lib/event/schema';
import type { StoredEntry } from './entry';
import { entriesOf } from './kinds';
import { latestOf, type Ranked } from './latest';

export type EventBasics = Pick<BoothEvent, 'id' | 'createdAt' | 'settings' | 'revisions'>;
type Edits = Map<string, Ranked<unknown>[]>;

function add(edits: Edits, part: object | undefined, rankOf: (name: string) => number): void {
  for (const [name, value] of Object.entries(part ?? {})) {
    if (!edits.has(name)) edits.set(name, []);
    edits.get(name)?.push({ rank: rankOf(name), value });
  }
}

/** Where an event's `revisions` keep that of one of `morePrizes`. */
const revisionOfPrize = (id: string): string => `prize_${id}`;

/** Each setting takes its latest edit. Null until a whole copy of the event has arrived. */
export function deriveSettings(id: string, entries: StoredEntry[]): EventBasics | null {
  const copies = entriesOf('event', entries).map(({ data }) => data);
  if (copies.length === 0) return null;

  const settings: Edits = new Map();
  const brand: Edits = new Map();
  const prizes: Edits = new Map();
  for (const copy of copies) {
    const { brand: ownBrand, morePrizes, ...own } = copy.settings;
    add(prizes, morePrizes, (id) => copy.revisions[revisionOfPrize(id)] ?? 0);
    add(settings, own, (name) => copy.revisions[name] ?? 0);
    add(brand, ownBrand, (name) => copy.revisions[name] ?? 0);
  }
  for (const { stamp, data } of entriesOf('settings', entries)) {
    const { morePrizes, ...own } = data.settings ?? {};
    add(prizes, morePrizes, () => stamp);
    add(settings, own, () => stamp);
    add(brand, data.brand, () => stamp);
  }

  const revisions: BoothEvent['revisions'] = {};
  const resolve = (
    edits: Edits,
    known: string[],
    keyOf = (name: string): string => name
  ): object => {
    const names = known.filter((name) => edits.has(name));
    const values = names.map((name) => {
      const { rank, value } = latestOf(edits.get(name) ?? []) as Ranked<unknown>;
      if (rank > 0) revisions[keyOf(name)] = rank;
      return [name, value];
    });
    return Object.fromEntries(values);
  };
  const resolved = {
    ...resolve(settings, Object.keys(Settings.entries)),
    ...(prizes.size > 0 && {
      morePrizes: resolve(prizes, [...prizes.keys()].sort(), revisionOfPrize)
    }),
    brand: resolve(brand, Object.keys(Settings.entries.brand.entries))
  };
  return {
    id,
    createdAt: Math.min(...copies.map(({ createdAt }) => createdAt)),
    settings: v.parse(Settings, resolved),
    revisions
  };
}
