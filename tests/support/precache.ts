import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const PRECACHE_BUDGET = 600_000;

export const precached = () =>
  [...readFileSync('build/sw.js', 'utf8').matchAll(/\{url:"([^"]+)",revision/g)].map(
    ([, url]) => url
  );

/** Of all that a device stores for offline use, the service worker included. */
export const precacheSize = () =>
  [...precached(), 'sw.js'].reduce(
    (sum, path) => sum + gzipSync(readFileSync(`build/${path}`)).length,
    0
  );
