import { betweenGames } from '$lib/device/game-first';
import type { FileList } from './protocol';

const PARALLEL_DOWNLOADS = 3;
/** A game is over by then, and Chromium ends a worker's task after five minutes. */
const WAIT_FOR_GAMES_MS = 200_000;

async function sha256(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Keeps the files of one build in the browser's cache, and accepts no file that differs from it. */
export class FileCache {
  /** Copies of the app on one host share their cache storage, so each names a cache of its own. */
  private readonly name: string;

  constructor(
    private readonly scope: string,
    private readonly files: FileList
  ) {
    this.name = `thrifty-files ${scope}`;
  }

  /** The path of the file that this address asks for, if the build has it. */
  pathOf({ origin, pathname }: URL): string | undefined {
    const address = origin + pathname.replace(/\/$/, '/index.html');
    if (!address.startsWith(this.scope)) return undefined;
    const path = address.slice(this.scope.length);
    return Object.hasOwn(this.files, path) ? path : undefined;
  }

  read(path: string): Promise<Response | undefined> {
    return caches.match(this.keyOf(path), { cacheName: this.name }).catch(() => undefined);
  }

  /** The paths of the files that are absent or damaged. */
  async findMissing(): Promise<string[]> {
    const missing = Object.keys(this.files).map(async (path) => {
      const bytes = await (await this.read(path))?.arrayBuffer().catch(() => undefined);
      return bytes && (await this.matchesBuild(path, bytes)) ? [] : path;
    });
    return (await Promise.all(missing)).flat();
  }

  /** Rejects if any file cannot be had. The files stored so far are kept for the next try. */
  async download(paths: string[]): Promise<void> {
    const queue = [...paths];
    const patience = new AbortController();
    setTimeout(() => patience.abort(), WAIT_FOR_GAMES_MS);
    const downloadQueued = async (): Promise<void> => {
      for (let path = queue.shift(); path; path = queue.shift()) {
        await betweenGames(patience.signal);
        await this.downloadOne(path);
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, downloadQueued));
  }

  async removeOtherBuilds(): Promise<void> {
    const cache = await caches.open(this.name);
    const current = new Set(Object.keys(this.files).map((path) => this.keyOf(path)));
    for (const request of await cache.keys()) {
      if (!current.has(request.url)) await cache.delete(request);
    }
  }

  /** With the hash in the key, an update is stored beside the build in use and shares its files. */
  private keyOf(path: string): string {
    return new URL(`${path}?sha256=${this.files[path]}`, this.scope).href;
  }

  private async matchesBuild(path: string, bytes: ArrayBuffer): Promise<boolean> {
    const hash = this.files[path];
    // The hub and some hosts edit the pages that they serve, so the build writes a page's hash into it.
    if (path.endsWith('.html')) return new TextDecoder().decode(bytes).includes(hash);
    return (await sha256(bytes)).startsWith(hash);
  }

  private async downloadOne(path: string): Promise<void> {
    // The HTTP cache has what the page has just loaded, but may also hold an old or a wrong answer.
    for (const cache of ['default', 'reload'] as const) {
      const response = await fetch(this.scope + path, { cache, priority: 'low' });
      const bytes = await response.arrayBuffer();
      if (!(await this.matchesBuild(path, bytes))) continue;
      const headers = new Headers(response.headers);
      headers.delete('Vary');
      // This is a new response because a browser refuses to show a page from a redirected one.
      const checked = new Response(bytes, { headers });
      return (await caches.open(this.name)).put(this.keyOf(path), checked);
    }
    throw new Error(`The host's ${path} is not the file that was built.`);
  }
}
