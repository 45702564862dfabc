import { resolve } from '$app/paths';
import { venue } from '$lib/event/venue.svelte';

/** The app's address for someone else's phone. A booth that was given none has none to offer. */
export function homeAddress(): string | null {
  const address = venue.settings?.publicAddress;
  if (!address)
    return venue.policy.letsPlayerLeave ? new URL(resolve('/'), location.href).href : null;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/(index\.html)?$/, '') + '/';
}

export const canShareRuns = (): boolean => venue.policy.offersReplays && homeAddress() !== null;
