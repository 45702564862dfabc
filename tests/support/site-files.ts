import { readFileSync } from 'node:fs';
import { makeSite } from '$lib/booth/publish/site/make-site';

export const LOGO = `data:image/png;base64,${readFileSync('static/icons/icon-192.png', 'base64')}`;

export const withLogo = (event) => ({
  ...event,
  pictures: { revision: 1, byName: { logo: LOGO } }
});

/** The files of an event's site by path, made from the build as the command makes them. */
export async function siteFiles(event, more = {}) {
  const read = async (path) => readFileSync(`build/${path}`);
  return Object.fromEntries(await makeSite({ event, read, ...more }));
}
