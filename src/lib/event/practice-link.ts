import { fail } from '$lib/core/errors/error';
import { truncated } from '$lib/core/truncate';
import type { Theme } from './themes';

const MAX_NAME = 40;
const PARTS = ['primary', 'deep', 'stage', 'glow'] as const;

function webAddress(text: string): URL | null {
  try {
    return /^https?:\/\/\S+$/i.test(text) ? new URL(text) : null;
  } catch {
    return null;
  }
}

export function practiceLink(
  address: string,
  { name, colours, subject }: Theme,
  more: Record<string, string> = {}
): string | null {
  const url = webAddress(address);
  url?.searchParams.set('event', name);
  url?.searchParams.set('colours', PARTS.map((part) => colours[part].slice(1)).join('-'));
  if (subject && subject !== 'esports') url?.searchParams.set('subject', subject);
  for (const [key, value] of Object.entries(more)) url?.searchParams.set(key, value);
  return url?.href ?? null;
}

/** The name and colours that a practice link carries. */
export function themeInLink(params: URLSearchParams): Theme | null {
  const name = truncated(params.get('event')?.trim() ?? '', MAX_NAME);
  const codes = params.get('colours') ?? '';
  if (!name || !/^[0-9a-f]{6}(-[0-9a-f]{6}){3}$/i.test(codes)) return null;
  const [primary, deep, stage, glow] = codes.split('-').map((code) => `#${code}`);
  return { name, colours: { primary, deep, stage, glow } };
}

/** A typed address as a full URL. `https://` is added if it is missing. */
export function tidyAddress(typed: string): string {
  const text = typed.trim();
  if (!text) return '';
  const url = webAddress(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
  // A URL's host may have a comma for a dot, and other marks that no real name has.
  if (!url || !/^(\w[\w.-]*|\[.+\])$/.test(url.hostname))
    fail('event.addressInvalid', { typed: truncated(text, 60) });
  return url.href;
}

const PRIVATE_HOST =
  /^(?:(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+)+|\[(?::|f[cde]).*|[^.[]+|.+\.(?:local|localhost|lan|home|internal|test|home\.arpa|fritz\.box))$/;

/** Why a visitor's phone, on its own mobile data, could not use this address. */
export function addressWarning(address: string): string | null {
  const url = webAddress(address);
  if (!url) return 'No public address is set, so no practice QR code is shown.';
  const { hostname, protocol } = url;
  if (PRIVATE_HOST.test(hostname))
    return `A visitor’s phone cannot reach ${hostname}: it exists only on this device or its network.`;
  return protocol === 'http:'
    ? 'Phones can play at this address, but cannot install the app without HTTPS.'
    : null;
}
