// Opens a picture file, or says why it cannot be opened.
import { fail } from '$lib/core/errors/error';

const MAX_FILE_MB = 25;
const SVG = /^(\xef\xbb\xbf)?\s*<(\?xml|!--|!doctype svg|svg)/i;

/** A file's name and type often lie, so it is known by its first bytes. */
const READABLE = { PNG: /^.PNG/s, JPEG: /^\xff\xd8/, WebP: /^RIFF.{4}WEBP/s, GIF: /^GIF8/, SVG };
const UNREADABLE = {
  HEIC: /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  TIFF: /^(II\*|MM.\*)/s,
  EPS: /^(%!PS|\xc5\xd0\xd3\xc6)/,
  Photoshop: /^8BPS/
};

const formatOf = (start: string, formats: Record<string, RegExp>): string | undefined =>
  Object.keys(formats).find((format) => formats[format].test(start));

/** Fails with the reason why a file that begins with `start` could not be decoded. */
export function refusePicture(start: string): never {
  if (start.startsWith('%PDF')) fail('picture.isPdf');
  const [readable, unreadable] = [formatOf(start, READABLE), formatOf(start, UNREADABLE)];
  if (readable) fail('picture.damaged', { format: readable });
  if (unreadable) fail('picture.otherFormat', { format: unreadable });
  fail('picture.unreadable');
}

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** A browser draws what there is of a file that is cut short, and leaves the rest empty. */
function isCutShort(text: string): boolean {
  if (READABLE.PNG.test(text)) return !text.includes('IEND');
  // A JPEG's end marker follows the start of its scan.
  return READABLE.JPEG.test(text) && !text.includes('\xff\xd9', text.indexOf('\xff\xda'));
}

/** One character for each byte. */
async function bytesAsText(file: Blob): Promise<string> {
  const CHUNK = 8192;
  const buffer = await file.arrayBuffer().catch(() => fail('file.unreadable'));
  const bytes = new Uint8Array(buffer);
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  return text;
}

export async function openPicture(file: Blob): Promise<HTMLImageElement> {
  if (file.size === 0) fail('file.empty');
  if (file.size > MAX_FILE_MB * 2 ** 20) fail('picture.tooLarge', { limit: MAX_FILE_MB });
  const text = await bytesAsText(file);
  if (isCutShort(text)) refusePicture(text);
  // A browser reads an SVG only if its type says so.
  const url = URL.createObjectURL(
    SVG.test(text) ? file.slice(0, file.size, 'image/svg+xml') : file
  );
  try {
    return await loadImage(url);
  } catch {
    refusePicture(text);
  } finally {
    URL.revokeObjectURL(url);
  }
}
