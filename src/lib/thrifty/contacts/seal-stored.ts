import { areContactsDeleted } from '$lib/thrifty/record/contact-deletion';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import { unsealedOf } from '$lib/thrifty/runs/details';
import type { IndexedLog } from '$lib/thrifty/runs/stored-log';
import { isUsable } from './keys';
import { sealDetails } from './sealing';

/**
 * Moves an event's plain details into its record, once it has a key, or deletes them when their
 * time has come. Resolves to how many of them the record had no use for.
 */
export async function sealStored(log: IndexedLog): Promise<number> {
  const { eventId, trustedKey } = log.state;
  const plain = await unsealedOf(log.tables, eventId);
  if (plain.length === 0) return 0;
  let added = 0;
  if (!areContactsDeleted(log.state)) {
    if (!trustedKey || !isUsable(trustedKey)) return 0;
    const sealed = plain.map(({ id, ...details }) => ({
      id,
      ...sealDetails(details, { id, eventId }, trustedKey)
    }));
    added = await recordContacts(log, sealed);
  }
  await log.tables.details.bulkDelete(plain.map(({ id }) => id));
  return plain.length - added;
}
