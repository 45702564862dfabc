import { resolve } from '$app/paths';
import { THEMES } from '$lib/event/themes';
import { venue } from '$lib/event/venue.svelte';
import { hub } from '$lib/net/hub.svelte';

/** The app's address for someone else's phone. A booth that was given none has none to offer. */
export function homeAddress(): string | null {
  const address = venue.settings?.publicAddress;
  if (!address)
    return venue.policy.letsPlayerLeave ? new URL(resolve('/'), location.href).href : null;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/(index\.html)?$/, '') + '/';
}

export const canShareRuns = (): boolean => venue.policy.offersReplays && homeAddress() !== null;

/** The site has an event built in, or the player has followed an event's practice link. */
export function cameFromEvent(): boolean {
  const { name, isFromLink } = venue.theme;
  const isOwnTheme = Object.values(THEMES).some((theme) => theme.name === name);
  return !!venue.event || !!hub.stored.current.visiting || !!isFromLink || !isOwnTheme;
}
