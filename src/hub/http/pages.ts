import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import { siteHandler } from '$hub/site';

const HUB_TAG = /(<meta name="thrifty-hub" content=")[^"]*/;

/** Serves the app with a mark in each page, by which it knows that it came from a hub. */
export function markedSite(folder: string): RequestListener {
  const pages = new Map<string, string>();
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('index.html')
  )) {
    const page = readFileSync(join(folder, path), 'utf8').replace(HUB_TAG, '$1here');
    const address = `/${path.replaceAll(sep, '/')}`;
    pages.set(address, page).set(address.replace(/index\.html$/, ''), page);
  }
  return siteHandler(folder, (request) => pages.get(request.url?.split('?', 1)[0] ?? ''));
}
