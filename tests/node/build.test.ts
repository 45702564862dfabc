import { readdirSync, readFileSync, statSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { eventPack } from '../../config/event-pack';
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

test('only the event of a file is built into a deployment, and a foreign file stops the build', () => {
  const emitted = [];
  const bundler = { environment: { name: 'client' }, emitFile: (file) => emitted.push(file) };
  eventPack('tests/stored/backup-v1.json').generateBundle.call(bundler);
  expect(JSON.parse(emitted[0].source)).toMatchObject(
    JSON.parse(readFileSync('tests/stored/event-v1.json', 'utf8'))
  );
  expect(emitted[0].source).not.toContain('bot@example.org');
  expect(() => eventPack('package.json')).toThrow('not a Thrifty backup or event pack');
});
