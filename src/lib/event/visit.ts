import { SUBJECT_IDS } from '$lib/core/subject-ids';
import { linkParams } from '$lib/device/link-params';
import { hubAddressFrom } from '$lib/net/address';
import { checkedAnswer } from '$lib/net/checked-answer';
import { hub } from '$lib/net/hub.svelte';
import { themeInLink } from './practice-link';
import { PublicEvent } from './schema';
import { venue } from './venue.svelte';

/** Stores what a scanned link carries: a theme, and perhaps a hub and the id of an event on it. */
export function applyLinkSettings(search: string): void {
  const params = linkParams(search);
  const theme = themeInLink(params);
  const subject = SUBJECT_IDS.find((id) => id !== 'esports' && id === params.get('subject'));
  if (theme) venue.stored.update({ theme: { ...theme, subject, isFromLink: true } });
  // A link must not point an organiser's device at another hub.
  if (venue.stored.current.isManaged || hub.credentials) return;
  const address = params.get('hub');
  // An invitation to a room has no theme, and must not replace the hub that is already set.
  if (address && (theme || !hub.address))
    hub.stored.update({ address: hubAddressFrom(address, location.protocol) });
  if (theme)
    hub.stored.update({
      visiting: /^[\w-]{8,64}$/.exec(params.get('id') ?? '')?.[0] ?? '',
      isSponsored: false
    });
}

/** Fetches the full theme of the event that this visitor scanned, and stores it for playing offline. */
export async function loadVisitedEventTheme(): Promise<void> {
  const { visiting } = hub.stored.current;
  if (!visiting || venue.settings) return;
  const { name, brand, pictures } = checkedAnswer(
    PublicEvent,
    await hub.call(`events/${visiting}`)
  );
  hub.stored.update({ isSponsored: !!brand.sponsor });
  venue.stored.update({
    theme: {
      name,
      colours: brand.colours,
      subject: brand.subject === 'esports' ? undefined : brand.subject,
      brand: { ...brand, sponsor: null },
      pictures
    }
  });
}
