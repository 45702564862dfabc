import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readFileList } from '../../config/file-list';

/** The limit for the whole app, with all its subjects and languages. */
export const PRECACHE_BUDGET = 1_000_000;

export const precached = () => Object.keys(readFileList('build'));

const sizeOf = (folder, paths) =>
  [...paths, 'sw.js'].reduce(
    (sum, path) => sum + gzipSync(readFileSync(`${folder}/${path}`)).length,
    0
  );

/** Of all that a device stores for offline use, the service worker included. */
export const precacheSize = () => sizeOf('build', precached());

/** The same for release 0.1.0, whose list Workbox wrote. */
export const releasedPrecacheSize = (folder) =>
  sizeOf(folder, readFileSync(`${folder}/sw.js`, 'utf8').match(/(?<="?url"?:")[^"]+/g));
