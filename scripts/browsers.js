import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where the first of these programs that is on PATH is. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The Chromium named by CHROMIUM_PATH or found on PATH. Without one, Playwright uses its own. */
export const findChromium = () =>
  process.env.CHROMIUM_PATH || findOnPath('chromium', 'chromium-browser');

export const findFirefox = () => process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox');
