import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { damagedAt } from '$lib/core/stored-file';
import { Picture, type BoothEvent } from '$lib/event/schema';
import { hashOf, type Files } from './app-files';
import { markup } from './html';
import { coloursOf } from './public-event';

/** The icons and the link preview, which a browser draws and an event pack carries to the command. */
export const DrawnPictures = v.object({
  preview: Picture,
  icons: v.optional(
    v.object({ tab: Picture, apple: Picture, small: Picture, large: Picture, maskable: Picture })
  )
});
export type DrawnPictures = v.InferOutput<typeof DrawnPictures>;

export const ICON_SIZES = { tab: 48, apple: 180, small: 192, large: 512, maskable: 512 };
export const PREVIEW_SIZE = { width: 1200, height: 630 };

export interface ManifestIcon {
  src: string;
  sizes: string;
  type: string;
  purpose: 'any' | 'maskable';
}

/** The paths of a site's pictures. A site without `icons` keeps ours. */
export interface SitePictures {
  byName: Record<string, string>;
  icons?: { tab: string; apple: string; manifest: ManifestIcon[] };
  preview?: string;
}

/** In hundredths of an icon's width. The event's own icon has its margin in it. */
const LOGO_MARGIN = 10;

/** How each type of file begins, in base64. */
const SIGNATURES: Record<string, string> = { png: 'iVBORw0KG', jpeg: '/9j/', webp: 'UklGR' };

const typeOf = (picture: string): string =>
  picture.slice('data:image/'.length, picture.indexOf(';'));

/** With a hash in its name, a changed picture is never taken from a browser's or a chat app's cache. */
function addFile(files: Files, name: string, extension: string, bytes: Uint8Array): string {
  const path = `brand/${name}.${hashOf(bytes).slice(0, 8)}.${extension}`;
  files.set(path, bytes);
  return path;
}

function addPicture(files: Files, name: string, picture: string): string {
  const type = typeOf(picture);
  const data = picture.slice(picture.indexOf(',') + 1);
  const damaged = damagedAt(/* @wc-ignore */ `${name.replace('own-', '')} picture`);
  if (!data.startsWith(SIGNATURES[type])) throw damaged;
  try {
    return addFile(files, name, type, base64.decode(data));
  } catch {
    throw damaged;
  }
}

function addDrawnIcons(
  files: Files,
  icons: NonNullable<DrawnPictures['icons']>
): SitePictures['icons'] {
  const add = (name: keyof typeof icons): string => addPicture(files, `icon-${name}`, icons[name]);
  const manifest = (['small', 'large', 'maskable'] as const).map((name): ManifestIcon => ({
    src: add(name),
    sizes: `${ICON_SIZES[name]}x${ICON_SIZES[name]}`,
    type: `image/${typeOf(icons[name])}`,
    purpose: name === 'maskable' ? 'maskable' : 'any'
  }));
  return { tab: add('tab'), apple: add('apple'), manifest };
}

/** Without a canvas, an SVG can still put a picture of any shape on a square of the event's colour. */
function addSvgIcon(
  files: Files,
  picture: string,
  background: string,
  margin: number
): ManifestIcon {
  const [from, side] = [margin, 100 - 2 * margin].map(String);
  const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 100 100"><rect width="100" height="100" fill="${background}"/><image x="${from}" y="${from}" width="${side}" height="${side}" href="${picture}"/></svg>`;
  const src = addFile(files, 'icon-any', 'svg', utf8ToBytes(svg.markup));
  return { src, sizes: 'any', type: 'image/svg+xml', purpose: 'any' };
}

/** Adds the event's pictures to `files`, with its icons and its link preview. */
export function addPictures(files: Files, event: BoothEvent, drawn?: DrawnPictures): SitePictures {
  const own = event.pictures.byName;
  const byName = Object.fromEntries(
    Object.entries(own).map(([name, picture]) => [name, addPicture(files, `own-${name}`, picture)])
  );
  if (drawn) {
    const preview = addPicture(files, 'preview', drawn.preview);
    return { byName, preview, icons: drawn.icons && addDrawnIcons(files, drawn.icons) };
  }
  const source = ['icon', 'logo'].find((name) => name in own);
  if (!source) return { byName };
  const icon = addSvgIcon(
    files,
    own[source],
    coloursOf(event.settings).stage,
    source === 'icon' ? 0 : LOGO_MARGIN
  );
  // The first screen loads the logo anyway, so the tab's icon costs no further download.
  const icons = { tab: byName.logo ?? byName.icon, apple: byName[source], manifest: [icon] };
  return { byName, icons, preview: byName[source] };
}
