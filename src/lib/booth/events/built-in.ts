import { readEventPack } from '$lib/booth/backup/files';
import { venue } from '$lib/event/venue.svelte';
import { receiveEvent } from './manage';

/** Joins the event that was built into this deployment, unless an organiser has chosen another. */
export async function joinBuiltInEvent(url: string): Promise<void> {
  const event = readEventPack(await (await fetch(url)).text());
  await receiveEvent(event, !venue.event || !venue.stored.current.isManaged);
}
