import { openDB } from 'idb';
import { readLocal, removeLocal } from '$lib/device/local';
import { storageName } from '$lib/device/storage-name';
import type { Entrant, Match } from '$lib/riskbag/rules/match';

export interface SavedMatch {
  id: string;
  /** It may come from a newer app, so check its version before playing it. */
  match: Match;
  /** The match's own clock, which does not run while the app is closed. */
  clock: number;
}

export interface PastMatch {
  id: string;
  endedAt: number;
  rounds: number;
  /** From first place down. */
  podium: Omit<Entrant, 'id'>[][];
}

export interface PlayerData {
  /** The last line-up, offered again. */
  entrants: Entrant[];
  overclock: boolean;
  showsOdds: boolean;
  /** Latest first. */
  history: PastMatch[];
}

/** All that Risk Bag keeps on a device, apart from its seat in an online room. */
export interface Records {
  player: PlayerData;
  saved: SavedMatch | null;
  /** Names this state of `saved`, so that a tab can tell whether another has played on. */
  revision: string;
}

export const NO_RECORDS: Records = {
  player: { entrants: [], overclock: true, showsOdds: true, history: [] },
  saved: null,
  revision: ''
};

const STORE = 'records';
const KEY = 'all';
const OLD_PLAYER_KEY = 'riskbag.1';
const OLD_MATCH_KEY = 'riskbag.match.1';

/** Earlier versions kept these in localStorage. */
export function oldRecords(): Records {
  const player = readLocal(OLD_PLAYER_KEY) as Partial<PlayerData> | undefined;
  const saved = readLocal(OLD_MATCH_KEY) as SavedMatch | undefined;
  return {
    ...NO_RECORDS,
    player: { ...NO_RECORDS.player, ...player },
    saved: saved?.match ? saved : null
  };
}

/** A tab that still runs an earlier version may write to localStorage after the move. */
function withOld(stored: Records | undefined, old: Records): Records {
  if (!stored) return old;
  const known = stored.player.history;
  const missing = old.player.history.filter(({ id }) => !known.some((past) => past.id === id));
  if (missing.length === 0 && (stored.saved || !old.saved)) return stored;
  const history = [...known, ...missing].sort((a, b) => b.endedAt - a.endedAt);
  return { ...stored, player: { ...stored.player, history }, saved: stored.saved ?? old.saved };
}

/**
 * Changes the records in one transaction, and resolves to them as stored. It connects anew each
 * time, because iOS drops connections.
 */
export async function changeRecords(change: (stored: Records) => Records): Promise<Records> {
  const database = await openDB(storageName('thrifty-riskbag'), 1, {
    upgrade: (created) => created.createObjectStore(STORE)
  });
  const { store, done } = database.transaction(STORE, 'readwrite');
  database.close();

  async function work(): Promise<Records> {
    const stored: Records | undefined = await store.get(KEY);
    const changed = change(withOld(stored, oldRecords()));
    if (changed !== stored) await store.put(changed, KEY);
    return changed;
  }

  const [records] = await Promise.all([work(), done]);
  removeLocal(OLD_PLAYER_KEY);
  removeLocal(OLD_MATCH_KEY);
  return records;
}
