import { Zip, ZipDeflate } from 'fflate';
import { localTime } from '$lib/core/calendar';
import type { BoothEvent } from '$lib/event/schema';
import { fileName } from '$lib/thrifty/record/files';
import { drawPictures } from './draw-pictures';
import { fetchAppFile } from './fetch-app';
import type { Files } from './site/app-files';
import { makeSite } from './site/make-site';

/** Packing stops this often, so that the page can draw its progress. */
const SLICE_MS = 40;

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
