// What a published site's ZIP is made from: the app's description of itself, and an event pack.
import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { APP_FILES_PATH, textOf } from '$lib/booth/publish/site/app-files';
import { makeSite } from '$lib/booth/publish/site/make-site';
import { readPack } from '$lib/booth/publish/site/read-pack';
import { AppError, fail } from '$lib/core/errors/error';
import { costlyFields, mutatedJson } from './mutations';
import { EVENT, PACK } from './samples';

const built = JSON.parse(readFileSync(`build/${APP_FILES_PATH}`, 'utf8'));
const firstTwo = (record) => Object.fromEntries(Object.entries(record).slice(0, 2));
const APP = { ...built, pages: firstTwo(built.pages), hashes: firstTwo(built.hashes), worker: '' };

const PICTURE = 'data:image/png;base64,iVBORw0KGgo=';
const SITE_PACK = {
  ...PACK,
  event: { ...EVENT, pictures: { revision: 1, byName: { logo: PICTURE } } },
  drawn: { preview: PICTURE }
};

async function publish(app, pack) {
  async function read(path) {
    if (path === APP_FILES_PATH) return Buffer.from(app);
    if (!Object.hasOwn(APP.hashes, path)) fail('publish.fileMissing', { path });
    return readFileSync(`build/${path}`);
  }
  const files = await makeSite({ ...readPack(pack), read });
  const paths = Object.keys(unzipSync(zipSync(Object.fromEntries(files), { level: 0 })));
  expect(paths.sort()).toEqual([...files.keys()]);
  for (const path of paths) expect(path).not.toMatch(/^\/|\.\.|\\/);
  return files;
}

export const SITE_PARSERS = [
  {
    name: 'app files',
    cases: 200,
    inputs: mutatedJson([APP]),
    largest: 16_000_000,
    extremes: costlyFields(APP, ['pages', 'hashes']),
    refusal: AppError,
    read: (text) => publish(text, JSON.stringify(SITE_PACK))
  },
  {
    name: 'pack to publish',
    cases: 200,
    inputs: mutatedJson([SITE_PACK]),
    largest: 1_000_000,
    extremes: costlyFields(SITE_PACK, ['drawn']),
    refusal: AppError,
    async read(text) {
      const files = await publish(JSON.stringify(APP), text);
      const page = textOf(files.get(Object.keys(APP.pages)[0]));
      const [, event] = /id="thrifty-site">(.*?)<\/script>/s.exec(page);
      expect(JSON.parse(event).settings.name).toBe(readPack(text).event.settings.name);
    }
  }
];
