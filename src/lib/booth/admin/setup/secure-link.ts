import { fail } from '$lib/core/errors/error';
import { truncated } from '$lib/core/truncate';
import { tidyAddress } from '$lib/event/practice-link';

/** A scheme, and not a host's name with a port. */
const OTHER_SCHEME = /^(?!https:)[a-z][a-z\d+-]*:(?!\d+(\/|$))/i;

/** A typed link as a full `https:` URL. Empty stays empty. */
export function secureLink(typed: string, limit = Infinity): string {
  const text = typed.trim();
  const shown = { typed: truncated(text, 60) };
  if (OTHER_SCHEME.test(text)) fail('event.linkNotSecure', shown);
  const link = tidyAddress(text);
  if (!link) return '';
  // An email address or a lone word would otherwise pass as a host.
  const { username, hostname, protocol } = new URL(link);
  if (protocol !== 'https:') fail('event.linkNotSecure', shown);
  if (username || !hostname.includes('.')) fail('event.addressInvalid', shown);
  if (link.length > limit) fail('event.linkTooLong', { limit });
  return link;
}
