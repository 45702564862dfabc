import { readdirSync } from 'node:fs';
import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';

const NODES = '_app/immutable/nodes';

/** Kit waits for its error page before it hydrates but does not preload it, which costs a round trip. */
export const handle: Handle = ({ event, resolve }) => {
  if (!building) return resolve(event);
  const errorPage = readdirSync(`.svelte-kit/output/client/${NODES}`).find((name) =>
    name.startsWith('1.')
  );
  const layoutLink = new RegExp(`<link href="[^"]*${NODES}/(0\\.[^"]+)" rel="modulepreload">`);
  return resolve(event, {
    transformPageChunk: ({ html }) =>
      html.replace(layoutLink, (link, layout) => link + link.replace(layout, errorPage ?? layout))
  });
};
