import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import { siteHandler } from '$hub/site';

const HUB_TAG = /(<meta name="thrifty-hub" content=")[^"]*/;

/** Serves the app with its `thrifty-hub` tag set, which tells the app to use this server as its hub. */
export function siteWithHubTag(folder: string): RequestListener {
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
