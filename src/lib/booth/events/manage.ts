import { tournament } from '$lib/booth/tournament/tournament.svelte';
import { fail } from '$lib/core/errors/error';
import { editEvent, mergeEvents } from '$lib/event/events';
import { parseEvent, type BoothEvent, type Brand, type EventSettings } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import { deleteEventRuns } from '$lib/thrifty/runs/store';
import { withBoothDatabase } from './database';

/** Makes `event` the one that this device plays. The one before it stays in the archive. */
export async function setCurrentEvent(event: BoothEvent): Promise<void> {
  const checked = parseEvent(event);
  if (typeof checked === 'string') fail('event.invalid', { path: checked });
  const before = venue.event;
  if (!venue.stored.updateIfStored({ event })) fail('event.notStored');
  const changed = before && before.id !== event.id ? [before, event] : [event];
  await withBoothDatabase(({ events }) =>
    events.bulkPut(changed.map((one) => ({ id: one.id, event: one })))
  );
}

/** An organiser's own choice of event, which also puts them in charge of the device's updates. */
export async function chooseEvent(event: BoothEvent): Promise<void> {
  await setCurrentEvent(event);
  venue.stored.update({ isManaged: true });
}

/** Merges a copy from elsewhere, and switches to it if asked. Resolves to whether it is now current. */
export async function receiveEvent(incoming: BoothEvent, switchTo: boolean): Promise<boolean> {
  const row = await withBoothDatabase(({ events }) => events.get(incoming.id));
  if (row && !row.event) return false;
  const isCurrent = venue.eventId === incoming.id;
  const known = isCurrent ? venue.event : row?.event;
  const event = known ? mergeEvents(known, incoming) : incoming;
  if (switchTo || isCurrent) await setCurrentEvent(event);
  else await withBoothDatabase(({ events }) => events.put({ id: event.id, event }));
  return switchTo || isCurrent;
}

export async function changeSettings(changes: Partial<EventSettings>): Promise<void> {
  if (venue.event) await setCurrentEvent(editEvent(venue.event, changes));
}

export async function changeBrand(changes: Partial<Brand>): Promise<void> {
  if (venue.event) await setCurrentEvent(editEvent(venue.event, {}, changes));
}

/** Goes back to the runs that were played outside any event. The event stays in the archive. */
export function leaveEvent(): void {
  venue.stored.update({ event: null, booth: null, isManaged: false });
}

export async function changePicture(name: string, picture: string | null): Promise<void> {
  const { event } = venue;
  if (!event) return;
  const others = Object.entries(event.pictures.byName).filter(([other]) => other !== name);
  const byName = Object.fromEntries(picture ? [...others, [name, picture]] : others);
  await setCurrentEvent({ ...event, pictures: { revision: event.pictures.revision + 1, byName } });
}

export async function listEvents(): Promise<{ events: BoothEvent[]; erasedIds: string[] }> {
  const rows = await withBoothDatabase(({ events }) => events.toArray());
  return {
    events: rows.flatMap(({ event }) => event ?? []).sort((a, b) => b.createdAt - a.createdAt),
    erasedIds: rows.filter(({ event }) => !event).map(({ id }) => id)
  };
}

export async function eraseEvent(eventId: string): Promise<void> {
  // The runs go first: if this is cut short, the event is still listed and can be erased again.
  await deleteEventRuns(eventId);
  tournament.erase(eventId);
  await withBoothDatabase(async ({ events, devices, sent }) => {
    for (const table of [devices, sent]) await table.where({ eventId }).delete();
    await events.put({ id: eventId, event: null });
  });
  if (venue.eventId === eventId) leaveEvent();
}
