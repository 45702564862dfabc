import { venue } from '$lib/event/venue.svelte';
import type { RunRecord } from '$lib/thrifty/boards/run';
import { recordRun, write } from '$lib/thrifty/record/device-log';
import type { Draft } from '$lib/thrifty/record/entry';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import { inTransaction } from './database';
import { addDetails } from './details';
import { withLog, type IndexedLog } from './stored-log';
import { selfNow } from './this-device';
import { whenUpgraded } from './upgrade';

/** Works on an event's record. All that `work` does is stored, or none of it. */
export async function inRecord<T>(
  work: (log: IndexedLog) => Promise<T>,
  eventId = venue.eventId
): Promise<T> {
  await whenUpgraded();
  return inTransaction((tables) => withLog(tables, eventId, selfNow(), work));
}

/** One commit for all of `items`. Those of an event that has been erased meanwhile are dropped. */
async function storeEach<Item>(
  items: Item[],
  eventOf: (item: Item) => string,
  work: (log: IndexedLog, item: Item) => Promise<void>
): Promise<void> {
  await whenUpgraded();
  await inTransaction(async (tables) => {
    for (const item of items) {
      if (await tables.erasedEvents.get(eventOf(item))) continue;
      await withLog(tables, eventOf(item), selfNow(), (log) => work(log, item));
    }
  });
}

/** Stores games that were played here. Doing it again changes nothing. */
export function storeRuns(records: RunRecord[]): Promise<void> {
  return storeEach(
    records,
    ({ run }) => run.eventId,
    async (log, record) => {
      await recordRun(log, record);
      const details = record.details && { id: record.run.id, ...record.details };
      if (details && 'sealed' in details) await recordContacts(log, [details]);
      else if (details) await addDetails(log.tables, [details]);
    }
  );
}

/** A change to the settings or the tournament, which the screen shows before it is stored. */
export interface Edit {
  id: string;
  eventId: string;
  /** Puts edits in order when they are read back from the outbox. */
  madeAt: number;
  drafts: Draft[];
}

export function storeEdits(edits: Edit[]): Promise<void> {
  return storeEach(
    edits,
    ({ eventId }) => eventId,
    async (log, { id, drafts }) => {
      // Written again, it would replace a later edit.
      if (await log.tables.done.get(id)) return;
      await log.tables.done.put({ id });
      await write(log, drafts);
    }
  );
}
