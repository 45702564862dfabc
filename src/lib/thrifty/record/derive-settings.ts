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

/** Each setting takes its latest edit. Null until a whole copy of the event has arrived. */
export function deriveSettings(id: string, entries: StoredEntry[]): EventBasics | null {
  const copies = entriesOf('event', entries).map(({ data }) => data);
  if (copies.length === 0) return null;

  const settings: Edits = new Map();
  const brand: Edits = new Map();
  for (const copy of copies) {
    const { brand: ownBrand, ...own } = copy.settings;
    add(settings, own, (name) => copy.revisions[name] ?? 0);
    add(brand, ownBrand, (name) => copy.revisions[name] ?? 0);
  }
  for (const { stamp, data } of entriesOf('settings', entries)) {
    add(settings, data.settings, () => stamp);
    add(brand, data.brand, () => stamp);
  }

  const revisions: BoothEvent['revisions'] = {};
  const resolve = (edits: Edits, known: object): object => {
    const names = Object.keys(known).filter((name) => edits.has(name));
    const values = names.map((name) => {
      const { rank, value } = latestOf(edits.get(name) ?? []) as Ranked<unknown>;
      if (rank > 0) revisions[name] = rank;
      return [name, value];
    });
    return Object.fromEntries(values);
  };
  const resolved = {
    ...resolve(settings, Settings.entries),
    brand: resolve(brand, Settings.entries.brand.entries)
  };
  return {
    id,
    createdAt: Math.min(...copies.map(({ createdAt }) => createdAt)),
    settings: v.parse(Settings, resolved),
    revisions
  };
}
