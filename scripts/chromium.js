import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The Chromium named by CHROMIUM_PATH or found on PATH. Without one, Playwright uses its own. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['chromium', 'chromium-browser']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
