import { venue } from '$lib/event/venue.svelte';
import { takeOldData } from '$lib/thrifty/record/device-log';
import { readEventFile } from '$lib/thrifty/record/files';
import { inRecord } from '$lib/thrifty/runs/record';
import { chooseEvent } from './manage';

/** Joins the event that was built into this deployment, unless an organiser has chosen another. */
export async function joinBuiltInEvent(url: string): Promise<void> {
  const { eventId, event, lead } = readEventFile(await (await fetch(url)).text());
  await inRecord((log) => takeOldData(log, { event, lead }), eventId);
  if (!venue.event || !venue.stored.current.isManaged) await chooseEvent(eventId, false);
}
