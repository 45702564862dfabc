import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const FILE_NAME = 'third-party-notices.txt';
const INTRODUCTION = 'Thrifty includes the following work by others, under the licences below.';
const DIVIDER = `\n\n${'-'.repeat(80)}\n\n`;

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** The last section of a README, which is where a few packages keep their licence. */
const README_LICENCE = /^#+ *licen[cs]e\s+(.*copyright.*)/ims;

/** Vite's licence goes on to list Vite's own libraries, none of which reaches our output. */
const VITE_LIBRARIES = /\s*# Licenses of bundled dependencies\s+The published Vite.*/s;

/** Packages whose work is bundled from outside their folder, by a part of the module's id. */
const ORIGINS = {
  'oxanium-basic.woff2': '@fontsource/oxanium',
  'rude-german.ts': 'naughty-words',
  'rude-portuguese.ts': 'cuss',
  '\0vite/': 'vite',
  '\0rolldown/': 'rolldown'
};

/** Creative Commons asks for the owner, the source, a link and any changes, and not for its text. */
const CREDITS: Record<string, string> = {
  'naughty-words': `The German words of the name filter are chosen, respelt and added to from the
List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc.
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
It is licensed, without warranties, under https://creativecommons.org/licenses/by/4.0/`
};

/** The modules and assets of which something is left in the output. */
function sourcesOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle).flatMap((file) => {
    if (file.type === 'asset') return file.originalFileNames;
    return Object.keys(file.modules).filter((id) => file.modules[id].renderedLength > 0);
  });
}

function packageFolderOf(source: string): string | undefined {
  const origin = Object.entries(ORIGINS).find(([part]) => source.includes(part));
  if (origin) return resolve('node_modules', origin[1]);
  const folder = PACKAGE_FOLDER.exec(normalizePath(source.replace('\0', '')));
  return folder ? resolve(folder[0]) : undefined;
}

function licenceIn(folder: string): string {
  const names = readdirSync(folder).sort();
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').trim();
  const texts = names.filter((name) => LICENCE_FILE.test(name)).map(read);
  if (texts.length > 0) return texts.join('\n\n').replace(VITE_LIBRARIES, '');

  const readme = names.find((name) => /^readme/i.test(name));
  const section = readme && README_LICENCE.exec(read(readme));
  if (section) return section[1];
  throw new Error(`${folder} is bundled, but has no licence text for ${FILE_NAME}.`);
}

function noticeFor(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const heading = license ? `${name} ${version} (${license})` : `${name} ${version}`;
  return `${heading}\n\n${CREDITS[name] ?? licenceIn(folder)}`;
}

function noticesText(sources: Iterable<string>): string {
  const folders = new Set([...sources].map(packageFolderOf).filter((one) => one !== undefined));
  const notices = new Set([...folders].map(noticeFor).sort());
  return `${[INTRODUCTION, ...notices].join(DIVIDER)}\n`;
}

/** Writes the licence of every bundled package. Vite's `build.license` omits workers and fonts. */
export function notices(environmentName: 'client' | 'ssr'): Plugin {
  const sources = new Set<string>();
  const collect = (bundle: Rolldown.OutputBundle): void =>
    sourcesOf(bundle).forEach((source) => sources.add(source));
  // Vite bundles each worker apart, with plugins of its own.
  const inWorkers: Plugin = {
    name: 'worker-notices',
    generateBundle: (_, bundle) => collect(bundle)
  };
  return {
    name: 'notices',
    config: () => ({ worker: { plugins: () => [inWorkers] } }),
    generateBundle(_, bundle) {
      if (this.environment.name !== environmentName) return;
      collect(bundle);
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: noticesText(sources) });
    }
  };
}
