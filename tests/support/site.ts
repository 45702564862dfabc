import { once } from 'node:events';
import { createServer } from 'node:http';
import { siteHandler } from '../../src/hub/site';

export const SIGN_IN_PAGE = '<!doctype html><h1>Sign in to the Wi-Fi</h1>';

/** Serves a build on loopback, optionally under a sub-path. Like a plain host, it has no Brotli. */
export async function startSite({ folder = 'build', base = '' } = {}) {
  let handler = siteHandler(folder);
  let signInFor = null;
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
    if (signInFor?.test(request.url))
      return response
        .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' })
        .end(SIGN_IN_PAGE);
    request.url = request.url.slice(base.length);
    request.headers['accept-encoding'] = 'gzip';
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}/`,
    swapTo: (next) => (handler = siteHandler(next)),
    /** Answers the matching addresses with a Wi-Fi sign-in page, until it is called with null. */
    askToSignIn: (addresses) => (signInFor = addresses),
    stop() {
      server.close();
      server.closeAllConnections();
    }
  };
}
