import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { sep } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/**
 * Answers requests from the built site in `folder`. A page's path without a final slash is redirected.
 * `pageFor` may give a page's text in place of its file.
 */
export function siteHandler(
  folder: string,
  pageFor?: (request: IncomingMessage) => string | undefined
): RequestListener {
  const compress = compression() as Middleware;
  const files = serveStatic(folder, {
    setHeaders(response, path) {
      const isHashed = path.includes(`${sep}_app${sep}immutable${sep}`);
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    }
  });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    const page = pageFor?.(request);
    compress(request, response, () => {
      if (page)
        return response
          .setHeader('Content-Type', 'text/html; charset=utf-8')
          .setHeader('Cache-Control', 'no-cache')
          .end(page);
      files(request, response, (error) => {
        response.writeHead(error?.status ?? 404, { 'Content-Type': 'text/plain; charset=utf-8' });
        response.end(error ? 'Thrifty could not send this file.' : 'Thrifty has no page here.');
      });
    });
  };
}
