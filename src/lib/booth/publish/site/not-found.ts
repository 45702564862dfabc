// @wc-ignore-file
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { NOT_FOUND_MARK } from '$lib/device/service-worker/protocol';
import { APP_FILES_PATH } from './app-files';
import { markup, trusted } from './html';
import { card, rootTag, type Branding } from './pages';
import { titleOf } from './public-event';

/** A host shows this page at any depth, so it finds the site by trying each folder above it. */
const FIND_HOME = `(async () => {
  const folders = location.pathname.split('/');
  while (folders.length > 1) {
    folders.pop();
    const home = location.origin + folders.join('/') + '/';
    if (home === location.origin + location.pathname) continue;
    const answer = await fetch(home + '${APP_FILES_PATH}').catch(() => null);
    if (answer && answer.ok) return location.replace(home);
  }
})();`;

export function notFoundPage({ event: { settings }, address, words }: Branding): string {
  const scriptHash = base64.encode(sha256(utf8ToBytes(FIND_HOME)));
  const policy = `default-src 'self'; script-src 'sha256-${scriptHash}'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  const link = address && markup` <a href="${address}" style="color:inherit">${words.goHome}</a>`;
  const message = markup`<p id="${NOT_FOUND_MARK}">${words.notFound}${link}</p>`;
  return markup`<!doctype html>
${rootTag(settings)}
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="content-security-policy" content="${policy}" />
    <title>${titleOf(settings)}</title>
  </head>
  <body style="font-family:system-ui,sans-serif">
    ${card(settings, undefined, message)}
    <script>${trusted(FIND_HOME)}</script>
  </body>
</html>
`.markup;
}
