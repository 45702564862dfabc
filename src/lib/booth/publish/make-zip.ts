import { Zip, ZipDeflate } from 'fflate';
import { localTime } from '$lib/core/calendar';
import { fail } from '$lib/core/errors/error';
import { siteRoot } from '$lib/device/storage-name';
import type { BoothEvent } from '$lib/event/schema';
import { fileName } from '$lib/thrifty/record/files';
import { drawPictures } from './draw-pictures';
import type { Files } from './site/app-files';
import { makeSite } from './site/make-site';

const FETCH_TIMEOUT_MS = 60_000;
/** Packing stops this often, so that the page can draw its progress. */
const SLICE_MS = 40;

/** The service worker answers from the stored app, so this works offline too. */
async function fetchAppFile(path: string, isRetry: boolean): Promise<Uint8Array> {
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

/** fflate's own workers are made from blobs, which the CSP forbids, so this packs on the page. */
async function pack(files: Files, onProgress: (share: number) => void): Promise<BlobPart[]> {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as BlobPart);
  });
  let packed = 0;
  let pausedAt = performance.now();
  for (const [path, bytes] of files) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    entry.push(bytes, true);
    onProgress(++packed / files.size);
    if (performance.now() - pausedAt < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
  zip.end();
  return parts;
}

/** The event's whole site as one file. `onProgress` gets a share from 0 to 1. */
export async function makeZip(
  event: BoothEvent,
  onProgress: (share: number) => void
): Promise<File> {
  const files = await makeSite({
    event,
    drawn: await drawPictures(event),
    read: fetchAppFile,
    onProgress: (done, total) => onProgress(done / total / 2)
  });
  const parts = await pack(files, (share) => onProgress(0.5 + share / 2));
  const { name, timeZone } = event.settings;
  return new File(parts, fileName(name, 'site', localTime(Date.now(), timeZone), 'zip'), {
    type: 'application/zip'
  });
}
