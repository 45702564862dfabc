import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { FileList } from '../src/lib/device/service-worker/protocol.ts';

const LIST_LINE = /^self\.FILES = (.*);\n/;
const PAGE_HASH = /(?<=data-page-hash=")[^"]*/;
/** Many hosts do not serve dotfiles. Only an install prompt shows the screenshots, and it is online. */
const NOT_STORED = /^(sw\.js$|screenshots\/)|(^|\/)\./;

const sha256 = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex');

/** Writes a page's hash into the page, where the service worker looks for it, and returns it. */
function stampPage(file: string): string {
  const page = readFileSync(file, 'utf8');
  if (!PAGE_HASH.test(page))
    throw new Error(`${file} needs the data-page-hash attribute that src/app.html has.`);
  const hash = sha256(page.replace(PAGE_HASH, ''));
  writeFileSync(file, page.replace(PAGE_HASH, hash));
  return hash;
}

/** Lists the files of a built site in the first line of its sw.js. Call it again after any edit. */
export function writeFileList(site: string): void {
  const files: FileList = {};
  for (const name of readdirSync(site, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = join(site, name);
    const path = name.replaceAll(sep, '/');
    if (NOT_STORED.test(path) || !statSync(file).isFile()) continue;
    files[path] = path.endsWith('.html') ? stampPage(file) : sha256(readFileSync(file));
  }
  const worker = join(site, 'sw.js');
  const code = readFileSync(worker, 'utf8').replace(LIST_LINE, '');
  writeFileSync(worker, `self.FILES = ${JSON.stringify(files)};\n${code}`);
}

export function readFileList(site: string): FileList {
  const [, list] = LIST_LINE.exec(readFileSync(join(site, 'sw.js'), 'utf8')) ?? [];
  return JSON.parse(list);
}
