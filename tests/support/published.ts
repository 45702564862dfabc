import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, extname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { openTab } from './admin';
import { button } from './app';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml'
};

/** A host with no settings: it sends files as they are, and the nearest 404.html for any other address. */
export async function startPlainHost(folder) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const file = join(folder, path);
    if (extname(file) && existsSync(file)) {
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      return response.writeHead(200, { 'Content-Type': type }).end(readFileSync(file));
    }
    let above = dirname(file);
    while (above.startsWith(folder) && !existsSync(join(above, '404.html'))) above = dirname(above);
    const page = above.startsWith(folder) ? readFileSync(join(above, '404.html')) : 'Not found';
    response.writeHead(404, { 'Content-Type': 'text/html' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
    restart: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    /** Puts a site's files at a path, in place of whatever was there. */
    upload(path, files) {
      rmSync(join(folder, path), { recursive: true, force: true });
      for (const [name, bytes] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path, name)), { recursive: true });
        writeFileSync(join(folder, path, name), bytes);
      }
    }
  };
}

/** Downloads the current event's site from the admin, and returns its files by path. */
export async function downloadSite(page) {
  await openTab(page, 'Publish');
  const download = page.waitForEvent('download');
  await button(page, 'Download site (ZIP)').click();
  return unzipSync(readFileSync(await (await download).path()));
}
