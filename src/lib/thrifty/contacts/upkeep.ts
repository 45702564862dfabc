import { areContactsDeleted, isReadingDue, readClock } from '$lib/thrifty/record/contact-deletion';
import { ownDevice, write, type DeviceState } from '$lib/thrifty/record/device-log';
import { draft } from '$lib/thrifty/record/kinds';
import { withDatabase } from '$lib/thrifty/runs/database';
import { unsealedOf } from '$lib/thrifty/runs/details';
import { inRecord } from '$lib/thrifty/runs/record';
import type { IndexedLog } from '$lib/thrifty/runs/stored-log';
import { sealStored } from './seal-stored';

/** A clock that is known to be ahead of the lead's or the hub's is believed only as far as theirs. */
export const cautiousTime = (state: DeviceState, now: number): number =>
  now - Math.max(0, ownDevice(state)?.aheadMs ?? 0);

async function dropUnsealed({ tables, state }: IndexedLog): Promise<void> {
  const plain = await unsealedOf(tables, state.eventId);
  if (plain.length > 0) await tables.details.bulkDelete(plain.map(({ id }) => id));
}

async function deleteIfDue(log: IndexedLog): Promise<void> {
  const hasUnsealed = (await unsealedOf(log.tables, log.state.eventId)).length > 0;
  const drafts = await readClock(log, cautiousTime(log.state, log.self.now), hasUnsealed);
  if (drafts.length > 0) await write(log, drafts);
  if (areContactsDeleted(log.state)) await dropUnsealed(log);
}

export async function deleteAllContacts(log: IndexedLog): Promise<void> {
  await write(log, [draft('deleteContacts', {})]);
  await dropUnsealed(log);
}

/** Seals and deletes what is due, in every event on this device, also in its archive. */
export async function keepUpContacts(): Promise<void> {
  const [states, unsealed] = await withDatabase(({ logs, details }) =>
    Promise.all([logs.toArray(), details.count()])
  );
  for (const state of states) {
    const { eventId, trustedKey } = state;
    const mayDrop = unsealed > 0 && areContactsDeleted(state);
    if (mayDrop || isReadingDue(state, cautiousTime(state, Date.now())))
      await inRecord(deleteIfDue, eventId);
    if (unsealed > 0 && trustedKey) await sealStored(eventId, trustedKey);
  }
}
