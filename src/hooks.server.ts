import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';

const preloadOf = (path: string): RegExp =>
  new RegExp(`\\s*<link href="[^"]*/immutable/${path}[^"]*" rel="modulepreload">`, 'g');

/**
 * A browser opens six connections, and only the first is warm. So the front chunk takes that one,
 * the styles come next, and the stubs of the nodes that it already holds take none.
 */
function orderPreloads(html: string): string {
  const starter = html.match(preloadOf('entry/start'))?.[0] ?? '';
  const front = html.match(preloadOf('chunks/'))?.[0] ?? '';
  const styles = html.match(/\s*<link href="[^"]*\/front\.[^"]*" rel="stylesheet">/)?.[0] ?? '';
  return html
    .replace(preloadOf('nodes/[012]\\.'), '')
    .replace(front, '')
    .replace(styles, '')
    .replace(starter, front + styles + starter);
}

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, building ? { transformPageChunk: ({ html }) => orderPreloads(html) } : {});
