import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from './app';

export const FIRST_LOAD_BUDGET = 90_000;

/**
 * Starts a game with every lazy script and style sheet held back, and returns the gzip size of
 * each file that did load. The game has to run, so the list is all that Play needs.
 */
export async function measureFirstLoad(page, folder = 'build') {
  const html = readFileSync(`${folder}/index.html`, 'utf8');
  const isFirst = (path) => html.includes(path) || /\/text\/.*\/first\.json$/.test(path);
  const sizes = { 'index.html': gzipSync(html).length };
  await page.context().route('**/_app/**', (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (!isFirst(path)) return;
    sizes[path] = gzipSync(readFileSync(`${folder}/${path}`)).length;
    return route.continue();
  });
  await page.goto('./', { waitUntil: 'commit' });
  await page.getByRole('button', { name: /^(Play|Spielen|Jogar)$/ }).click();
  await expect(page.getByRole('timer')).toContainText(/2\d/);
  expect(Object.keys(sizes)).toEqual(
    expect.arrayContaining([expect.stringContaining('worker-'), expect.stringContaining('woff2')])
  );
  return { sizes, total: Object.values(sizes).reduce((sum, size) => sum + size) };
}

/** Counts what the page at `route` fetches beyond Thrifty's first load, and returns how to ask for its gzip size. */
export function weighDownloads(page, route) {
  const front = readFileSync('build/index.html', 'utf8');
  const paths = new Set();
  page.on('request', (request) => {
    const path = new URL(request.url()).pathname.slice(1);
    const isFirst = front.includes(path) || path.endsWith('/first.json');
    if (request.frame().url().includes(route) && path.startsWith('_app/') && !isFirst)
      paths.add(path);
  });
  return () =>
    [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(`build/${path}`)).length, 0);
}
