import { openAsBlob } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import type { Files } from '$lib/booth/publish/site/app-files';
import { EXPORT_LIST_FORMAT, EXPORT_LIST_PATH, makeSite } from '$lib/booth/publish/site/make-site';
import { readPack } from '$lib/booth/publish/site/read-pack';
import { AppError, fail } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { checkSize } from '$lib/core/stored-file';
import { splitEventFile } from '$lib/thrifty/record/files';
import { builtSiteFolder } from './listen';

/** No path may lead out of the folder, or into a hidden one such as .git. */
const SITE_PATH = /^(\.nojekyll|([\w-][\w.-]*\/)*[\w-][\w.-]*)$/;

const ExportList = v.object({
  format: v.literal(EXPORT_LIST_FORMAT.format),
  version: v.literal(EXPORT_LIST_FORMAT.version),
  files: v.array(v.pipe(v.string(), v.regex(SITE_PATH)))
});

async function readPackAt(path: string): Promise<ReturnType<typeof readPack>> {
  try {
    checkSize((await stat(path)).size);
    return readPack((await splitEventFile(await openAsBlob(path))).outline);
  } catch (error) {
    if (!(error instanceof AppError))
      fail('command.cannotRead', { name: path, detail: (error as Error).message });
    throw new Error(`${path}: ${explain(error)}`, { cause: error });
  }
}

/** The files of the export that is in `folder`. Any other folder must be empty. */
async function earlierFiles(folder: string): Promise<string[]> {
  if ((await readdir(folder)).length === 0) return [];
  try {
    return v.parse(ExportList, JSON.parse(await readFile(join(folder, EXPORT_LIST_PATH), 'utf8')))
      .files;
  } catch {
    fail('publish.notAnExport', { folder });
  }
}

/** Replaces only an earlier export's own files, so a CNAME or a .git beside them stays. */
async function writeSite(folder: string, files: Files): Promise<void> {
  await mkdir(folder, { recursive: true });
  const earlier = await earlierFiles(folder);
  // The list goes first, so that an export that stops halfway can be run again.
  const both = { ...EXPORT_LIST_FORMAT, files: [...earlier, ...files.keys()] };
  await writeFile(join(folder, EXPORT_LIST_PATH), JSON.stringify(both));
  for (const path of earlier) if (!files.has(path)) await rm(join(folder, path), { force: true });
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

export async function exportSite({ event, out }: { event: string; out: string }): Promise<void> {
  const pack = await readPackAt(event);
  const app = builtSiteFolder();
  const files = await makeSite({ ...pack, read: (path) => readFile(join(app, path)) });
  await writeSite(out, files).catch((error: Error) => {
    if (error instanceof AppError) throw error;
    fail('publish.cannotWrite', { folder: out, detail: error.message });
  });
  const { name, publicAddress } = pack.event.settings;
  console.log(`The site for ${JSON.stringify(name)} is in ${out} (${files.size} files).`);
  if (!publicAddress)
    console.error('The pack has no public address, so a link’s preview may lack its picture.');
}
