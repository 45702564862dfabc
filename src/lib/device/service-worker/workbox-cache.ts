// The first release stored its files with Workbox, which kept any answer that had the status 200.

const nameFor = (scope: string): string => `workbox-precache-v2-${scope}`;

/** Whether the first release stored a foreign page, such as a Wi-Fi sign-in, as one of its files. */
export async function workboxCacheIsDamaged(scope: string): Promise<boolean> {
  if (!(await caches.has(nameFor(scope)))) return false;
  const cache = await caches.open(nameFor(scope));
  for (const request of await cache.keys()) {
    const response = await cache.match(request);
    const isHtml = response?.headers.get('Content-Type')?.includes('text/html');
    if (isHtml && !(await response?.text())?.includes('thrifty-hub')) return true;
  }
  return false;
}

export const removeWorkboxCache = (scope: string): Promise<boolean> =>
  caches.delete(nameFor(scope));
