// The build reads this file too, so it imports nothing through $lib.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { SiteWords } from './words.ts';

/** Files by their path in a site. */
export type Files = Map<string, Uint8Array>;

export const APP_FILES_PATH = 'app-files.json';
export const APP_FILES_VERSION = 1;

/**
 * The app as it was built, from which every site is made. It holds the pages themselves, because a
 * hub, a host or an earlier publishing may have changed the ones that are served.
 */
export interface AppFiles {
  version: number;
  pages: Record<string, string>;
  manifest: Record<string, unknown>;
  /** By language. */
  words: Record<string, SiteWords>;
  /** The service worker, without its list. */
  worker: string;
  /** The hash of each file that is copied as it is. */
  hashes: Record<string, string>;
}

export const MANIFEST_PATH = 'manifest.webmanifest';
export const LIST_LINE = /^self\.FILES = (.*);\n/;
export const PAGE_HASH = /data-page-hash="[^"]*"><\/template>/;
/** Many hosts do not serve dotfiles. The rest are of use only online. */
const NOT_STORED =
  /^(sw\.js$|404\.html$|thrifty-export\.json$|screenshots\/|brand\/preview)|(^|\/)\./;

export const isStored = (path: string): boolean => !NOT_STORED.test(path);
/** Half of the hash tells files apart just as well, and every device stores two lists of them. */
export const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes).subarray(0, 16));
export const textOf = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

export const withStamp = (page: string, hash: string): string =>
  page.replace(PAGE_HASH, `data-page-hash="${hash}"></template>`);

/** Writes each page's hash into that page, and adds a service worker that lists the files. */
export function addWorker(files: Files, worker: string): void {
  const list: Record<string, string> = {};
  for (const path of [...files.keys()].filter(isStored).sort()) {
    const bytes = files.get(path) as Uint8Array;
    if (!path.endsWith('.html')) {
      list[path] = hashOf(bytes);
      continue;
    }
    const page = textOf(bytes);
    if (!PAGE_HASH.test(page))
      throw new Error(`${path} needs the data-page-hash attribute that src/app.html has.`);
    list[path] = hashOf(utf8ToBytes(withStamp(page, '')));
    files.set(path, utf8ToBytes(withStamp(page, list[path])));
  }
  files.set('sw.js', utf8ToBytes(`self.FILES = ${JSON.stringify(list)};\n${worker}`));
}
