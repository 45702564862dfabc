import { localTime } from '$lib/core/calendar';
import { fail } from '$lib/core/errors/error';
import { withChanges, type SettingChanges } from '$lib/event/events';
import { parseEvent, type BoothEvent, type Brand } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import { addKeys } from '$lib/thrifty/contacts/keys';
import { newKeyPair } from '$lib/thrifty/contacts/key-pair';
import type { EventBasics } from '$lib/thrifty/record/derive-settings';
import { introduce, prizesOver } from '$lib/thrifty/record/device-log';
import { eventOf } from '$lib/thrifty/record/facts';
import { draft } from '$lib/thrifty/record/kinds';
import { createEvent } from '$lib/thrifty/record/lead-actions';
import { nextStamp, offerPictures } from '$lib/thrifty/record/log';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { inTransaction, withDatabase } from '$lib/thrifty/runs/database';
import { inRecord } from '$lib/thrifty/runs/record';
import { deleteEvent } from '$lib/thrifty/runs/stored-log';
import { whenUpgraded } from '$lib/thrifty/runs/upgrade';

function check(event: BoothEvent): void {
  const checked = parseEvent(event);
  if (typeof checked === 'string') fail('event.invalid', { path: checked });
}

/** Makes a stored event the one that this device plays, and puts the organiser in charge of its updates. */
export async function chooseEvent(eventId: string): Promise<void> {
  const chosen = await inRecord(async (log) => {
    await introduce(log);
    const event = eventOf(log.state.facts, await log.readPictures());
    return { event, prizesOver: prizesOver(log.state) };
  }, eventId);
  if (!venue.stored.updateIfStored({ ...chosen, isManaged: true })) fail('event.notStored');
  await record.refresh();
}

const CONTACTS_KEPT_MS = 90 * 86_400_000;

const usualDeletionDay = (now: number, timeZone: string): string =>
  localTime(now + CONTACTS_KEPT_MS, timeZone).slice(0, 10);

/**
 * The device that creates an event leads it. The event has a key from the start, even if it asks
 * for nothing yet, because a device trusts only the key that it joins with.
 */
export async function startEvent(planned: BoothEvent): Promise<void> {
  const { publicKey: contactKey, secretKey } = newKeyPair();
  const deleteContactsAfter = usualDeletionDay(planned.createdAt, planned.settings.timeZone);
  const event = withChanges(planned, { settings: { contactKey, deleteContactsAfter } });
  check(event);
  await inRecord(async (log) => {
    await createEvent(log, event);
    addKeys(log.state, [secretKey]);
  }, event.id);
  await chooseEvent(event.id);
}

async function change(changes: SettingChanges): Promise<void> {
  if (!venue.event) return;
  check(withChanges(venue.event, changes));
  await record.edit([draft('settings', changes)]);
}

export const changeSettings = (settings: SettingChanges['settings']): Promise<void> =>
  change({ settings });
export const changeBrand = (brand: Partial<Brand>): Promise<void> => change({ brand });

export async function changePicture(name: string, picture: string | null): Promise<void> {
  await inRecord(async (log) => {
    const others = Object.entries((await log.readPictures()).byName).filter(
      ([other]) => other !== name
    );
    const byName = Object.fromEntries(picture ? [...others, [name, picture]] : others);
    const pictures = { revision: nextStamp(log, log.self.now), byName };
    if (venue.event) check({ ...venue.event, pictures });
    await offerPictures(log, pictures);
  });
  await record.refresh();
}

/** Goes back to the runs that were played outside any event. The event stays in the archive. */
export function leaveEvent(): void {
  venue.stored.update({ event: null, prizesOver: [], booth: null, isManaged: false });
}

/** Newest first. */
export async function listEvents(): Promise<EventBasics[]> {
  await whenUpgraded();
  const logs = await withDatabase(({ logs }) => logs.toArray());
  return logs.flatMap(({ facts }) => facts.event ?? []).sort((a, b) => b.createdAt - a.createdAt);
}

export async function eraseEvent(eventId: string): Promise<void> {
  await whenUpgraded();
  await inTransaction((tables) => deleteEvent(tables, eventId));
  if (venue.eventId === eventId) leaveEvent();
}
