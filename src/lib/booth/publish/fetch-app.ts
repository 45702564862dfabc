import { fail } from '$lib/core/errors/error';
import { siteRoot } from '$lib/device/storage-name';
import type { EventSettings } from '$lib/event/schema';
import { APP_FILES_PATH } from './site/app-files';
import { parseAppFiles } from './site/make-site';
import { descriptionOf, languageOf } from './site/public-event';

const FETCH_TIMEOUT_MS = 60_000;

/** The service worker answers from the stored app, so this works offline too. */
export async function fetchAppFile(path: string, isRetry: boolean): Promise<Uint8Array> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), FETCH_TIMEOUT_MS);
  try {
    const cache = isRetry ? 'no-cache' : 'default';
    const response = await fetch(siteRoot + path, { cache, signal: timeout.signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // No answer is reported in the same way as a refusal.
  } finally {
    clearTimeout(timer);
  }
  fail('publish.fileMissing', { path });
}

/** The site's description, which is in the event's language and not in this screen's. */
export async function fetchDescription(settings: EventSettings): Promise<string> {
  const { words } = parseAppFiles(await fetchAppFile(APP_FILES_PATH, false));
  return descriptionOf(settings, words[languageOf(settings)]);
}
