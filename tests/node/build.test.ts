import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { assignChunks } from '../../config/chunks';
import { withStaticHomeNodes } from '../../config/first-script';
import { notices } from '../../config/notices';
import { PRECACHE_BUDGET, precached, precacheSize } from '../support/precache';

const built = readdirSync('build', { recursive: true }).filter((path) =>
  statSync(`build/${path}`).isFile()
);

test('the service worker stores every built file but the screenshots and .nojekyll', () => {
  expect(precached().sort()).toEqual(
    built
      .filter((path) => !['sw.js', '.nojekyll'].includes(path) && !path.startsWith('screenshots'))
      .sort()
  );
});

test('the site has .nojekyll, without which GitHub Pages drops the _app folder', () => {
  expect(built).toContain('.nojekyll');
});

test('all that is stored for offline use fits its budget', () => {
  expect(precacheSize()).toBeLessThanOrEqual(PRECACHE_BUDGET);
});

test('no script has a static block or a lookbehind, which Safari lacks before 16.4', () => {
  const scripts = built.filter((path) => path.endsWith('.js'));
  expect(
    scripts.filter((path) => /\bstatic ?\{|\(\?<[=!]/.test(readFileSync(`build/${path}`, 'utf8')))
  ).toEqual([]);
});

test('every picture in the manifest is built', () => {
  const { icons, screenshots, shortcuts } = JSON.parse(
    readFileSync('build/manifest.webmanifest', 'utf8')
  );
  const pictures = [...icons, ...screenshots, ...shortcuts.flatMap((shortcut) => shortcut.icons)];
  expect(built).toEqual(expect.arrayContaining(pictures.map(({ src }) => src)));
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
});

test('every page has a CSP that loads code, styles and pictures only from its own origin', () => {
  for (const path of built.filter((name) => name.endsWith('.html'))) {
    const [, policy] = /content-security-policy" content="([^"]+)"/.exec(
      readFileSync(`build/${path}`, 'utf8')
    );
    expect(policy).toContain("default-src 'self'");
    expect(policy.replace(/connect-src[^;]*/, '')).not.toMatch(/https?:|\*|script-src[^;]*unsafe/);
  }
});

test.each([
  ['thrifty/rules', "import '$lib/device/local';"],
  ['thrifty/rules', "import 'dexie';"],
  ['thrifty/rules', "import '../ui/flow.svelte';"],
  ['thrifty/rules', 'Math.random();'],
  ['thrifty/rules', 'Date.now();'],
  ['thrifty/ui', "import '$lib/booth/lock';"],
  ['device', "void import('$lib/thrifty/text');"]
])('the import rules stop %s from %s', async (folder, code) => {
  const [{ messages }] = await new ESLint().lintText(code, {
    filePath: `src/lib/${folder}/example.ts`
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});

/** A module graph in which `imports` lists what each file imports, and `entry` is the only entry. */
function graphOf(imports) {
  const infos = new Map();
  for (const [path, paths] of Object.entries(imports)) {
    const importedIds = paths.map((imported) => resolve(imported));
    infos.set(resolve(path), { isEntry: path === 'entry', importedIds });
  }
  return { getModuleIds: () => infos.keys(), getModuleInfo: (id) => infos.get(id) };
}

test('the build stops when the files that its chunks start from move or merge', () => {
  const page = 'src/routes/+page.svelte';
  const early = 'src/lib/thrifty/ui/early-parts.ts';
  const later = 'src/lib/thrifty/ui/later-parts.ts';
  const sound = { entry: [page], [page]: [], [early]: [], [later]: [] };
  const assign = (imports) => () => assignChunks(graphOf(imports));
  expect(assign(sound)().get(resolve(later))).toBe('later');
  expect(assign({ ...sound, entry: [] })).toThrow('+page.svelte in the chunk "first"');
  expect(assign({ ...sound, [page]: [later] })).toThrow('later-parts.ts in the chunk "later"');
  expect(assign({ entry: [page], [page]: [], [later]: [] })).toThrow('early-parts.ts');
});

test.each([
  ["import('./nodes/1')", 'import("./nodes/1.js")'],
  ['"/": [2]', '"/": [3]']
])('the build stops when the route table no longer has %s', (expected, changed) => {
  const table = readFileSync('.svelte-kit/generated/client-optimized/app.js', 'utf8');
  expect(() => withStaticHomeNodes(table.replace(expected, changed))).toThrow(expected);
});

test('the home page brings its styles along, and asks for its main script first of five files', () => {
  const html = readFileSync('build/index.html', 'utf8');
  const [script, ...others] = html.match(
    /(?<=<link [^>]*href=".\/)_app[^"]+(?="(?![^>]*disabled))/g
  );
  expect(readFileSync(`build/${script}`, 'utf8')).toMatch(
    /^\/\/# allFunctions.*transferControlToOffscreen/s
  );
  expect(html).toMatch(/<style>.*url\(\.\/_app\/immutable\/assets\/oxanium/);
  // The head's script asks for the fifth, which is the text.
  expect(others).toHaveLength(3);
});

const packagesIn = (notices) =>
  [...notices.matchAll(/^-{80}\n\n(\S+) \d/gm)].map(([, name]) => name);

test.each([
  [
    'build',
    ['svelte', '@sveltejs/kit', 'dexie', '@fontsource/oxanium', 'naughty-words', 'cuss'],
    ['hono', 'vitest']
  ],
  ['dist', ['commander', 'hono', 'pg-types', 'ws', 'naughty-words', 'cuss'], ['svelte', 'libsql']]
])('%s/ has the notices of what it bundles, and no others', (folder, bundled, others) => {
  const listed = packagesIn(readFileSync(`${folder}/third-party-notices.txt`, 'utf8'));
  expect(listed).toEqual(expect.arrayContaining(bundled));
  expect(listed.filter((name) => others.includes(name))).toEqual([]);
});

/** Builds a page whose worker alone imports a package with these files, and returns the notices. */
async function noticesOfWorkerPackage(packageFiles) {
  const root = mkdtempSync(join(tmpdir(), 'thrifty-notices-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'node_modules/tiny');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "name": "tiny", "version": "1.0.0" }');
  writeFileSync(join(folder, 'index.js'), 'postMessage(1);');
  for (const [name, text] of Object.entries(packageFiles)) writeFileSync(join(folder, name), text);
  writeFileSync(join(root, 'worker.js'), "import 'tiny';");
  writeFileSync(join(root, 'main.js'), "import Tiny from './worker?worker'; new Tiny();");
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [notices('client')],
    build: { rolldownOptions: { input: join(root, 'main.js') } }
  });
  return readFileSync(join(root, 'dist/third-party-notices.txt'), 'utf8');
}

test('a package that only a worker uses has its notice', async () => {
  expect(await noticesOfWorkerPackage({ LICENSE: 'Use it kindly.' })).toContain(
    'tiny 1.0.0\n\nUse it kindly.'
  );
});

test('a bundled package with no licence text stops the build', async () => {
  await expect(noticesOfWorkerPackage({})).rejects.toThrow('has no licence text');
});
