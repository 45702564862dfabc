import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createHub } from '$hub/hub';

const SCRIPT_PATH = '/_app/immutable/start.abc.js';
const SCRIPT = 'console.log("Thrifty");\n'.repeat(200);
const PAGE = '<meta name="thrifty-hub" content="">';

const root = mkdtempSync(join(tmpdir(), 'thrifty-site-'));
const site = join(root, 'build');
let hub;

function build(files) {
  rmSync(site, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), text);
  }
}

/** Unlike `fetch`, this sends the path as it is and leaves the body compressed. */
async function get(path, headers = {}, method = 'GET') {
  const { port } = hub.server.address();
  const sent = request({ host: '127.0.0.1', port, path, headers, method }).end();
  const [answer] = await once(sent, 'response');
  return { ...answer.headers, status: answer.statusCode, body: await buffer(answer) };
}

beforeAll(async () => {
  build({
    'index.html': PAGE,
    'board/index.html': PAGE,
    [SCRIPT_PATH]: SCRIPT,
    'my icon.png': SCRIPT,
    '.hidden': 'no'
  });
  writeFileSync(join(root, 'outside.txt'), 'no');
  hub = await createHub({ site, data: join(root, 'data'), log: () => undefined });
  await once(hub.server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(async () => {
  await hub.close();
  rmSync(root, { recursive: true });
});

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['br;q=0, GZIP', 'gzip', gunzipSync],
  ['deflate', undefined, (body) => body],
  ['', undefined, (body) => body]
])('a browser that accepts "%s" gets %s', async (accepted, encoding, unpack) => {
  const answer = await get(SCRIPT_PATH, { 'Accept-Encoding': accepted });
  expect(answer['content-encoding']).toBe(encoding);
  expect(answer).toMatchObject({
    vary: 'Accept-Encoding',
    'content-type': 'text/javascript; charset=utf-8',
    'content-length': String(answer.body.length)
  });
  expect(String(unpack(answer.body))).toBe(SCRIPT);
});

test('a picture is sent as it is', async () => {
  const answer = await get('/my%20icon.png', { 'Accept-Encoding': 'br' });
  expect([answer['content-type'], String(answer.body)]).toEqual(['image/png', SCRIPT]);
});

test('a hashed file is kept for a year, and a page is checked each time', async () => {
  expect((await get(SCRIPT_PATH))['cache-control']).toBe('max-age=31536000, immutable');
  const page = await get('/board/?x=1');
  expect(page['cache-control']).toBe('no-cache');
  expect((await get('/board/', { 'If-None-Match': page.etag })).status).toBe(304);
  expect((await get('/board/', { 'If-None-Match': 'W/"other"' })).status).toBe(200);
});

test('HEAD gives the length and no body', async () => {
  const answer = await get(SCRIPT_PATH, {}, 'HEAD');
  expect([Number(answer['content-length']), answer.body.length]).toEqual([SCRIPT.length, 0]);
});

test('a page gains its slash and keeps its query', async () => {
  expect(await get('/board?x=1')).toMatchObject({ status: 301, location: './board/?x=1' });
});

test.each(['/.hidden', '/../outside.txt', '/..%2foutside.txt', '/%', '/%00', '//board', '/_app/'])(
  '%s is not a page',
  async (path) => expect((await get(path)).status).toBe(404)
);

test('the hub serves the app that it started with, during a new build and after it', async () => {
  for (const files of [{}, { 'index.html': 'newer', '_app/immutable/start.def.js': '' }]) {
    build(files);
    expect(String((await get('/')).body)).toBe('<meta name="thrifty-hub" content="here">');
    expect(String((await get(SCRIPT_PATH)).body)).toBe(SCRIPT);
  }
});
