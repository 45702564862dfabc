// Makes an event's site from the app's own files. The browser, the command and the build all use it.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { fail } from '$lib/core/errors/error';
import { checkPiece } from '$lib/thrifty/record/json-parts';
import type { BoothEvent } from '$lib/event/schema';
import {
  addWorker,
  APP_FILES_PATH,
  APP_FILES_VERSION,
  hashOf,
  MANIFEST_PATH,
  PAGE_HASH,
  textOf,
  type AppFiles,
  type Files
} from './app-files';
import { brandedManifest } from './manifest';
import { notFoundPage } from './not-found';
import { brandedPage, type Branding } from './pages';
import { addPictures, type DrawnPictures } from './pictures';
import { languageOf, publicSettings } from './public-event';
import { WORD_NAMES } from './words';

/** Lists a site's files, so that the command knows an export and can replace it. */
export const EXPORT_LIST_PATH = 'thrifty-export.json';
export const EXPORT_LIST_FORMAT = { format: 'thrifty-export', version: 1 };

export interface SiteRequest {
  event: BoothEvent;
  drawn?: DrawnPictures;
  /** Reads one of the app's files. `isRetry` asks it to pass over any cache. */
  read(path: string, isRetry: boolean): Promise<Uint8Array>;
  onProgress?(done: number, total: number): void;
}

/** No path may lead out of the site. */
const Path = v.pipe(v.string(), v.maxLength(200), v.regex(/^(?!.*\.\.)[\w.][\w./-]*$/));
const Description = v.object({
  version: v.literal(APP_FILES_VERSION),
  pages: v.record(Path, v.pipe(v.string(), v.regex(PAGE_HASH))),
  manifest: v.looseObject({ shortcuts: v.array(v.looseObject({ url: v.string() })) }),
  words: v.record(v.string(), v.object(v.entriesFromList(WORD_NAMES, v.string()))),
  worker: v.string(),
  hashes: v.record(Path, v.string())
});

export function parseAppFiles(bytes: Uint8Array): AppFiles {
  try {
    const text = textOf(bytes);
    checkPiece(text);
    const app = JSON.parse(text);
    v.assert(Description, app);
    return app;
  } catch {
    fail('publish.appDamaged', { path: APP_FILES_PATH });
  }
}

async function copyFiles({ hashes }: AppFiles, { read, onProgress }: SiteRequest): Promise<Files> {
  const files: Files = new Map();
  const paths = Object.keys(hashes);
  async function copy(path: string): Promise<void> {
    for (const isRetry of [false, true]) {
      const bytes = await read(path, isRetry);
      if (hashOf(bytes) !== hashes[path]) continue;
      files.set(path, bytes);
      return onProgress?.(files.size, paths.length);
    }
    fail('publish.appDamaged', { path });
  }
  await Promise.all(paths.map(copy));
  return files;
}

/** The folder that an address leads to, with its final slash. */
export function siteAddress(address: string): string {
  if (!address) return '';
  const { origin, pathname } = new URL(address);
  return `${origin}${pathname.replace(/\/(index\.html)?$/, '')}/`;
}

/** Every file of the site, in order of path. The same app and event always give the same bytes. */
export async function makeSite(request: SiteRequest): Promise<Files> {
  const { event, drawn, read } = request;
  const description = await read(APP_FILES_PATH, true);
  const app = parseAppFiles(description);
  const files = await copyFiles(app, request);
  // It goes along unchanged, so that the new site can publish too.
  files.set(APP_FILES_PATH, description);

  const pictures = addPictures(files, event, drawn);
  const branding: Branding = {
    event: { id: event.id, settings: publicSettings(event.settings), pictures: pictures.byName },
    pictures,
    words:
      app.words[languageOf(event.settings)] ?? fail('publish.appDamaged', { path: APP_FILES_PATH }),
    address: siteAddress(event.settings.publicAddress),
    preloads: [`subjects/${event.settings.brand.subject}.json`].filter((path) => files.has(path))
  };
  const addText = (path: string, text: string): unknown => files.set(path, utf8ToBytes(text));
  for (const [path, page] of Object.entries(app.pages))
    addText(path, brandedPage(page, path, branding));
  addText(MANIFEST_PATH, brandedManifest(app.manifest, branding));
  addText('404.html', notFoundPage(branding));
  // Without it, GitHub Pages drops the _app folder.
  addText('.nojekyll', '');
  addWorker(files, app.worker);
  addText(
    EXPORT_LIST_PATH,
    JSON.stringify({ ...EXPORT_LIST_FORMAT, files: [...files.keys()].sort() })
  );
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}
