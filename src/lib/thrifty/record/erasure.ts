import type { StoredEntry } from './entry';
import { entriesOf, type DataOf } from './kinds';

const ERASING_KINDS = ['erase', 'end'];

/** A blank can arrive before its erasure does. These kinds are blanked only with their whole run. */
export const showsErasedRun = ({ kind, data }: StoredEntry): boolean =>
  data === null && ['start', 'run', 'mark'].includes(kind);

/**
 * The ids of the players, runs and tournaments that `entries` show to be erased. More entries can
 * only add to them, so it does not matter in which order a device learns of things.
 */
export function erasedIds(entries: StoredEntry[]): Set<string> {
  const erasures = new Map<string, Set<string>[]>();
  for (const { about = '', data } of entriesOf('erase', entries))
    erasures.set(about, [...(erasures.get(about) ?? []), new Set(data.keptRuns)]);

  const ids = new Set(erasures.keys());
  for (const entry of entries) {
    const { kind, about, player = '', refused } = entry;
    if (!about || refused) continue;
    // A run goes with its player, unless the organiser had moved it to someone else.
    const goesWithPlayer =
      kind === 'name' && erasures.get(player)?.some((kept) => !kept.has(about));
    if (goesWithPlayer || showsErasedRun(entry) || kind === 'end') ids.add(about);
  }
  return ids;
}

/** The entry without what is erased. It is the same object if nothing in it is. */
export function blanked(entry: StoredEntry, erased: Set<string>): StoredEntry {
  const { kind, about = '', player = '', data } = entry;
  if (data === null || ERASING_KINDS.includes(kind)) return entry;
  if (erased.has(about)) return { ...entry, data: null };
  if (!erased.has(player)) return entry;
  if (kind !== 'step' || entry.refused) return { ...entry, data: null };

  // The bracket still needs the score of an erased player's turn.
  const { step } = data as DataOf<'step'>;
  if (step?.type !== 'turn' || step.replay === '') return entry;
  return { ...entry, data: { ...data, step: { ...step, replay: '' } } };
}
