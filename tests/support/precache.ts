import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readFileList } from '../../config/file-list';

/** The limit for the whole app, with all its subjects and languages. */
export const PRECACHE_BUDGET = 1_000_000;

export const precached = () => Object.keys(readFileList('build'));

/** Of all that a device stores for offline use, the service worker included. */
export const precacheSize = () =>
  [...precached(), 'sw.js'].reduce(
    (sum, path) => sum + gzipSync(readFileSync(`build/${path}`)).length,
    0
  );
