import { clipped } from '$lib/core/clip';

const MAX_LENGTH = 2000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LOCAL = /^(localhost|\d+(\.\d+){3}|\[.*\]|.+\.local)(:\d+)?(\/|$)/;

/** A hub's address as people type it, made whole. Throws when it cannot work from `pageProtocol`. */
export function hubAddressFrom(typed: string, pageProtocol: string): string {
  const text = typed.trim();
  if (text.length > MAX_LENGTH) throw new Error('That is far too long for a hub’s address.');
  let url: URL | undefined;
  try {
    url = new URL(
      /^[a-z]+:\/\//i.test(text) ? text : `${LOCAL.test(text) ? 'http' : 'https'}://${text}`
    );
  } catch {
    url = undefined;
  }
  if (!url || !/^https?:$/.test(url.protocol) || /\s/.test(text))
    throw new Error(
      `“${clipped(text, 60)}” is not a web address. It should look like https://hub.example.org/.`
    );
  if (pageProtocol === 'https:' && url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    throw new Error(
      'This app came over HTTPS, so the browser will not let it call a plain-HTTP hub. Give the hub HTTPS, or open the app from the hub itself.'
    );
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}
