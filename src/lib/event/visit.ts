import { contrast } from '$lib/core/contrast';
import { hubAddressFrom } from '$lib/net/address';
import { checkedAnswer } from '$lib/net/checked-answer';
import { hub } from '$lib/net/hub.svelte';
import { themeInLink } from './practice-link';
import { Guise } from './schema';
import { venue } from './venue.svelte';

/** Takes on what a scanned link carries: a look, and perhaps a hub and an event on it. */
export function followLink(params: URLSearchParams): void {
  const theme = themeInLink(params);
  if (theme) venue.stored.update({ theme });
  // A link must not point an organiser's device at another hub.
  if (venue.stored.current.isManaged || hub.credentials) return;
  const address = params.get('hub');
  // An invitation to a room elsewhere holds for that room alone.
  if (address && (theme || !hub.address))
    hub.stored.update({ address: hubAddressFrom(address, location.protocol) });
  if (theme)
    hub.stored.update({
      visiting: /^[\w-]{8,64}$/.exec(params.get('id') ?? '')?.[0] ?? '',
      isSponsored: false
    });
}

/** Fetches the whole look of the event that this visitor scanned. It is kept for playing offline. */
export async function dressAsVisited(): Promise<void> {
  const { visiting } = hub.stored.current;
  if (!visiting || venue.event) return;
  const { name, brand, pictures } = checkedAnswer(Guise, await hub.call(`events/${visiting}`));
  hub.stored.update({ isSponsored: !!brand.sponsor });
  if (contrast(brand.colours.stage, '#ffffff') < 3) return;
  venue.stored.update({
    theme: { name, colours: brand.colours, brand: { ...brand, sponsor: null }, pictures }
  });
}
