import { recordContacts } from '$lib/thrifty/record/record-contact';
import { withDatabase } from '$lib/thrifty/runs/database';
import { unsealedOf } from '$lib/thrifty/runs/details';
import { inRecord } from '$lib/thrifty/runs/record';
import { isUsable } from './key-pair';
import { sealDetails } from './sealing';

/** Moves an event's plain details into its record. */
export async function sealStored(eventId: string, key: string): Promise<void> {
  const plain = await withDatabase((tables) => unsealedOf(tables, eventId));
  if (plain.length === 0 || !isUsable(key)) return;
  // A transaction ends if it waits for anything but the database, so they are sealed before it.
  const sealed = await Promise.all(
    plain.map(async ({ id, ...details }) => ({
      id,
      ...(await sealDetails(details, { id, eventId }, key))
    }))
  );
  await inRecord(async (log) => {
    const ids = sealed.map(({ id }) => id);
    // Some may have been erased meanwhile.
    const left = await log.tables.details.bulkGet(ids);
    await recordContacts(
      log,
      sealed.filter((_, at) => left[at])
    );
    await log.tables.details.bulkDelete(ids);
  }, eventId);
}
