import type { RequestListener } from 'node:http';
import { siteHandler } from '$hub/site';

const HUB_TAG = /(<meta name="thrifty-hub" content=")[^"]*/;

/** Serves the app with its `thrifty-hub` tag set, which tells the app to use this server as its hub. */
export const siteWithHubTag = (folder: string): RequestListener =>
  siteHandler(folder, (html) => html.replace(HUB_TAG, '$1here'));
