import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  addWorker,
  APP_FILES_PATH,
  APP_FILES_VERSION,
  hashOf,
  isStored,
  LIST_LINE,
  MANIFEST_PATH,
  textOf,
  withStamp,
  type AppFiles,
  type Files
} from '../src/lib/booth/publish/site/app-files.ts';
import type { FileList } from '../src/lib/device/service-worker/protocol.ts';
import { translatedSiteWords } from './text/site-words.ts';

function readFiles(site: string): Files {
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' }).sort();
  return new Map(
    names
      .filter((name) => statSync(join(site, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(site, name))])
  );
}

function describe(files: Files, worker: string): AppFiles {
  const manifest = JSON.parse(textOf(files.get(MANIFEST_PATH)));
  const words = translatedSiteWords();
  const app: AppFiles = {
    version: APP_FILES_VERSION,
    pages: {},
    manifest,
    words,
    worker,
    hashes: {}
  };
  for (const [path, bytes] of files) {
    if (!isStored(path) || path === APP_FILES_PATH || path === MANIFEST_PATH) continue;
    if (path.endsWith('.html')) app.pages[path] = withStamp(textOf(bytes), '');
    else app.hashes[path] = hashOf(bytes);
  }
  return app;
}

/**
 * Lists the files of a built site in the first line of its sw.js, and describes them for publishing
 * in app-files.json. Call it again after any edit.
 */
export function writeFileList(site: string): void {
  const before = readFiles(site);
  const worker = textOf(before.get('sw.js')).replace(LIST_LINE, '');
  const files = new Map(before);
  files.set(APP_FILES_PATH, Buffer.from(JSON.stringify(describe(files, worker))));
  addWorker(files, worker);
  for (const [path, bytes] of files)
    if (bytes !== before.get(path)) writeFileSync(join(site, path), bytes);
}

export function readFileList(site: string): FileList {
  const [, list] = LIST_LINE.exec(readFileSync(join(site, 'sw.js'), 'utf8')) ?? [];
  return JSON.parse(list);
}
