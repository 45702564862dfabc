import { once } from 'node:events';
import { createServer } from 'node:http';
import { siteHandler } from '../../src/hub/site';

/** Serves a build on loopback, as `thrifty serve` does, optionally under a sub-path. */
export async function startSite({ folder = 'build', base = '' } = {}) {
  let handler = siteHandler(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
    Object.assign(request, { originalUrl: request.url, url: request.url.slice(base.length) });
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}/`,
    swapTo: (next) => (handler = siteHandler(next)),
    stop() {
      server.close();
      server.closeAllConnections();
    }
  };
}
