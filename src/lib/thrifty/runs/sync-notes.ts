import { Dexie, type EntityTable } from 'dexie';
import { reconnecting } from '$lib/device/reconnecting';

/** What a hub has of one run. */
export interface SyncNote {
  id: string;
  /** The hub and the pass that `revision` was sent with. Empty until it is. */
  sentTo: string;
  revision: number;
  /** Set when a visitor chose to publish it: where, and under which event. */
  publish?: { address: string; eventId: string };
  /** Why the hub will not take it. */
  refusal?: string;
}

type Notes = Dexie & {
  runs: EntityTable<SyncNote, 'id'>;
  /** How far each event's changes have been read. */
  events: EntityTable<{ id: string; readFrom: string; since: number }, 'id'>;
};

export const { use: withNotes } = reconnecting(() => {
  const notes = new Dexie('thrifty-hub', { cache: 'disabled' }) as Notes;
  notes.version(1).stores({ runs: 'id', events: 'id' });
  return notes;
});
