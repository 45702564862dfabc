import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';
import { LANGUAGE_IDS } from '$lib/core/language';

const ROUTER_LINK = /<link href="[^"]*\/entry\/start\.[^"]*" rel="modulepreload">/;
const SCRIPT_LINK = /<link href="[^"]*\/chunks\/[^"]*" rel="modulepreload">/;
const STYLE_LINK = /<link href="[^"]*\/first\.[^"]*" rel="stylesheet">/;
/** Nothing imports these files, because config/inline-home-nodes.ts has made their imports static. */
const HOME_NODE_LINKS = /<link href="[^"]*\/nodes\/[012]\.[^"]*" rel="modulepreload">/g;

function find(html: string, link: RegExp): string {
  const found = html.match(link);
  if (found) return found[0];
  throw new Error(`src/hooks.server.ts found no link that matches ${link}. See docs/build.md.`);
}

/**
 * A browser opens six connections to a host, and only the first is already open. So the main
 * script takes that one, the styles come next, and files that are not needed take none.
 */
function orderLinks(html: string): string {
  const router = find(html, ROUTER_LINK);
  const script = find(html, SCRIPT_LINK);
  const style = find(html, STYLE_LINK);
  find(html, HOME_NODE_LINKS);
  return html
    .replace(HOME_NODE_LINKS, '')
    .replace(script, '')
    .replace(style, '')
    .replace(router, script + style + router);
}

/**
 * The script in app.html guesses the language, to fetch its first words beside the code. It also
 * hides the prerendered English, unless that is sure to be right. It stands before the CSP's tag.
 */
const withLanguages = (html: string): string => html.replace('%languages%', LANGUAGE_IDS.join(' '));

export const handle: Handle = ({ event, resolve }) =>
  resolve(
    event,
    building ? { transformPageChunk: ({ html }) => withLanguages(orderLinks(html)) } : {}
  );
