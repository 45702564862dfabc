import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, posix, sep } from 'node:path';
import { SiteFile } from './site-file';

type PageEdit = (html: string) => string;

/** The site's files by their addresses, without the dotfiles. */
function readSite(folder: string, editPage?: PageEdit): Map<string, SiteFile> {
  const files = new Map<string, SiteFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = `/${name.replaceAll(sep, '/')}`;
    if (path.includes('/.') || !statSync(join(folder, name)).isFile()) continue;
    const bytes = readFileSync(join(folder, name));
    const isEdited = editPage && path.endsWith('/index.html');
    const file = new SiteFile(path, isEdited ? Buffer.from(editPage(String(bytes))) : bytes);
    files.set(path, file).set(path.replace(/\/index\.html$/, '/'), file);
  }
  return files;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

async function send(
  path: string,
  file: SiteFile,
  { headers }: IncomingMessage,
  response: ServerResponse
): Promise<void> {
  const isHashed = path.includes('/_app/immutable/');
  response
    .setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache')
    .setHeader('ETag', file.etag)
    .setHeader('Vary', 'Accept-Encoding');
  if (headers['if-none-match']?.includes(file.etag)) return void response.writeHead(304).end();

  const { body, encoding } = await file.bodyFor(headers['accept-encoding']);
  if (encoding) response.setHeader('Content-Encoding', encoding);
  response.writeHead(200, { 'Content-Type': file.type, 'Content-Length': body.length }).end(body);
}

/**
 * Answers requests with the site that is in `folder` now. It is read once, so a later build cannot
 * take files from a running server, or give a hub an app of another version.
 */
export function siteHandler(folder: string, editPage?: PageEdit): RequestListener {
  const files = readSite(folder, editPage);
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    const [, address = '', query = ''] = /^([^?]*)(.*)/.exec(request.url ?? '') ?? [];
    const path = decoded(address);
    const file = files.get(path);
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (isRead && file) return void send(path, file, request, response);
    // The address is relative, so that it also works behind a proxy that adds a sub-path.
    if (isRead && path && files.has(`${path}/`))
      return void response
        .writeHead(301, { Location: `./${posix.basename(address)}/${query}` })
        .end();
    response.writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8' });
    response.end('Thrifty has no page here.');
  };
}
