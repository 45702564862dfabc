import type { Kysely } from 'kysely';

export interface RunRow {
  id: string;
  /** A hash of the replay. Unlike the id it is public. It stays when the run is erased. */
  ref: string;
  event_id: string;
  player: string;
  /** 1 if a paired device or the organiser sent it. */
  trusted: number;
  /** The hash of the token that sent it. Empty for a visitor. */
  sender: string;
  /** Rises with each change, in the order of commits. */
  seq: number;
  /** The `Run`, as JSON. */
  run: string;
  replay: string;
}

/** One player's best run on one board. It can always be rebuilt from `runs`. */
export interface BoardEntry {
  list: string;
  player: string;
  /** Lower is better. */
  rank: number;
  ended_at: number;
  run_id: string;
}

export interface EntryRow {
  event_id: string;
  writer: string;
  number: number;
  /** These three are copied from the entry, to find it by. */
  about: string;
  player: string;
  general: number;
  /** The `StoredEntry`, as JSON. */
  entry: string;
}

export interface Tables {
  runs: RunRow;
  bests: BoardEntry;
  /** For each event, the `LogState` of its record, as JSON. */
  logs: { event_id: string; state: string };
  entries: EntryRow;
  /** Each event as its record has it now. */
  events: { id: string; event: string; pictures: string };
  counters: { name: string; value: number };
  /** The organiser's token, pairing codes and device tokens, all as hashes. */
  secrets: {
    hash: string;
    kind: 'organiser' | 'pairing' | 'device' | 'viewer';
    id: string;
    /** For a viewer, the id of its event. */
    name: string;
    made_at: number;
  };
  rooms: {
    code: string;
    version: number;
    room: string;
    wake_at: number | null;
    touched_at: number;
  };
}

export type Db = Kysely<Tables>;
