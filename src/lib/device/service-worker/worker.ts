// The service worker, built as sw.js. docs/build.md describes how it stores and updates the app.
import { FileCache } from './file-cache';
import { NOT_FOUND_MARK, type FileList, type FilesState, type WorkerRequest } from './protocol';
import { removeWorkboxCache, workboxCacheIsDamaged } from './workbox-cache';

/** The build sets `FILES` in the first line of sw.js. */
declare const self: ServiceWorkerGlobalScope & { FILES: FileList };

const { registration } = self;
const { scope } = registration;
const files = new FileCache(scope, self.FILES);

async function install(): Promise<void> {
  await files.download(await files.findMissing());
  // An update waits until the app asks for it, but a damaged app may never start.
  if (await workboxCacheIsDamaged(scope)) await self.skipWaiting();
}

async function activate(): Promise<void> {
  await removeWorkboxCache(scope);
  // A still newer build may already be storing its files here. It will clear up when it takes over.
  if (!registration.installing && !registration.waiting) await files.removeOtherBuilds();
  await self.clients.claim();
}

async function checkAndRepair(report: (state: FilesState) => void): Promise<void> {
  try {
    const missing = await files.findMissing();
    if (missing.length > 0) {
      report('storing');
      await files.download(missing);
    }
    report('ready');
  } catch {
    report('incomplete');
  }
}

/** A published site's 404 page leads to that site's home, which need not be this one's. */
async function findsItsOwnWayHome(notFound: Response): Promise<boolean> {
  return (await notFound.clone().text()).includes(NOT_FOUND_MARK);
}

/** Redirects, because a fallback page at another depth would not find its relative imports. */
async function openUnlistedPage(request: Request): Promise<Response> {
  const withSlash = new URL(request.url);
  const lacksSlash = !withSlash.pathname.endsWith('/');
  if (lacksSlash) withSlash.pathname += '/';
  if (files.pathOf(withSlash)) return Response.redirect(withSlash);

  // Another site may live below this one on the same host, so the network is asked first.
  const live = await fetch(request).catch(() => undefined);
  if (live && (live.status !== 404 || (await findsItsOwnWayHome(live)))) return live;
  // Offline, the address with its slash may belong to that site's own service worker.
  return Response.redirect(!live && lacksSlash ? withSlash : scope);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('message', (event) => {
  const { type }: WorkerRequest = event.data;
  if (type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (type === 'CHECK_FILES')
    event.waitUntil(checkAndRepair((state) => event.ports[0].postMessage(state)));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const path = files.pathOf(new URL(request.url));
  if (path) event.respondWith(files.read(path).then((stored) => stored ?? fetch(request)));
  else if (request.mode === 'navigate') event.respondWith(openUnlistedPage(request));
});
