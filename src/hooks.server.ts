// Runs only in the build, to make each page start sooner. docs/build.md gives the reasons.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';
import { LANGUAGE_IDS } from '$lib/core/language';

const CLIENT_BUILD = '.svelte-kit/output/client';
const SCRIPT_LINK = /<link href="[^"]*\/chunks\/[^"]*" rel="modulepreload">/;
const STYLE_LINK = /<link href="([^"]*\/first\.[^"]*)" rel="stylesheet">/;
const HEAD_SCRIPT = /<script\s+data-languages/;
const STYLE_POLICY = /style-src 'self'/;

function find(html: string, pattern: RegExp): RegExpMatchArray {
  const found = html.match(pattern);
  if (found) return found;
  throw new Error(`src/hooks.server.ts found nothing that matches ${pattern}. See docs/build.md.`);
}

/** Only the first file that a page asks for gets a connection that is already open. */
function withScriptFirst(html: string): string {
  const [script] = find(html, SCRIPT_LINK);
  const [headScript] = find(html, HEAD_SCRIPT);
  return html.replace(script, '').replace(headScript, script + headScript);
}

/** The browser then lays out and paints the title while it waits for the script. */
function withStylesInside(html: string): string {
  const [link, path] = find(html, STYLE_LINK);
  const [policy] = find(html, STYLE_POLICY);
  const styles = readFileSync(posix.join(CLIENT_BUILD, path), 'utf8')
    .trim()
    .replaceAll('url(./', `url(${posix.dirname(path)}/`);
  const hash = createHash('sha256').update(styles).digest('base64');
  // Vite would fetch the file for a later chunk, unless it finds a link to it.
  const unused = link.replace('>', ' disabled media="not all">');
  return html
    .replace(policy, `${policy} 'sha256-${hash}'`)
    .replace(link, () => `<style>${styles}</style>${unused}`);
}

export const handle: Handle = ({ event, resolve }) => {
  function transformPageChunk({ html }: { html: string }): string {
    const page = withScriptFirst(html.replace('%languages%', LANGUAGE_IDS.join(' ')));
    return event.route.id === '/' ? withStylesInside(page) : page;
  }
  return resolve(event, building ? { transformPageChunk } : {});
};
