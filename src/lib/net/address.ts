import { truncated } from '$lib/core/truncate';
import { fail } from '$lib/core/errors/error';

const MAX_LENGTH = 2000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LOCAL = /^(localhost|\d+(\.\d+){3}|\[.*\]|.+\.local)(:\d+)?(\/|$)/;

/** Completes a typed address. Throws if a page loaded over `pageProtocol` could not call it. */
export function hubAddressFrom(typed: string, pageProtocol: string): string {
  const text = typed.trim();
  if (text.length > MAX_LENGTH) fail('net.addressTooLong');
  let url: URL | undefined;
  try {
    url = new URL(
      /^[a-z]+:\/\//i.test(text) ? text : `${LOCAL.test(text) ? 'http' : 'https'}://${text}`
    );
  } catch {
    url = undefined;
  }
  if (!url || !/^https?:$/.test(url.protocol) || /\s/.test(text))
    fail('net.notAnAddress', { typed: truncated(text, 60) });
  if (pageProtocol === 'https:' && url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    fail('net.needsHttps');
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}
