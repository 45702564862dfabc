import { lock } from '$lib/booth/kiosk/lock.svelte';
import { fail } from '$lib/core/errors/error';
import { roleOf } from '$lib/booth/hub/requests';
import { venue } from '$lib/event/venue.svelte';
import { hubAddressFrom } from '$lib/net/address';
import { hub } from '$lib/net/hub.svelte';
import { eventOf } from '$lib/thrifty/record/facts';
import { inRecord } from '$lib/thrifty/runs/record';
import { exchange } from '$lib/thrifty/runs/sync.svelte';

export interface WatchLink {
  token: string;
  event: string;
  hub: string;
}

/** The token rides in the fragment, which a browser sends to no server. */
export const watchLinkFragment = ({ token, event, hub }: WatchLink): string =>
  `#${new URLSearchParams({ watch: token, event, hub })}`;

export function watchLinkIn(fragment: string): WatchLink | null {
  const params = new URLSearchParams(fragment.slice(1));
  const token = params.get('watch');
  if (token === null) return null;
  return { token, event: params.get('event') ?? '', hub: params.get('hub') ?? '' };
}

/** A link must not take over a device that an organiser has set up. Such a device shows its own display. */
export function needsJoining({ token, event }: WatchLink): boolean {
  const { pass } = hub.stored.current;
  if (pass?.role === 'viewer') return pass.token !== token || venue.eventId !== event;
  return !pass && !lock.hasPin && !venue.stored.current.isManaged;
}

/** Copies the event from the hub. This browser writes nothing, so it is none of the event's devices. */
export async function joinAsViewer({
  token,
  event: eventId,
  hub: typed
}: WatchLink): Promise<void> {
  if (![token, eventId].every((part) => /^[\w-]{8,128}$/.test(part)) || !typed)
    fail('net.notAWatchLink');
  const address = hubAddressFrom(typed, location.protocol);
  if ((await roleOf(address, token)) !== 'viewer') fail('net.notAWatchLink');
  hub.stored.update({ address, pass: { address, token, role: 'viewer', admittedAt: Date.now() } });
  await exchange(eventId);
  const event = await inRecord(
    async (log) => eventOf(log.state.facts, await log.readPictures()),
    eventId
  );
  if (!event) fail('hub.noSuchEvent');
  venue.stored.update({ event, isManaged: true });
}
