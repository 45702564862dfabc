import { readdirSync, readFileSync, statSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const built = readdirSync('build', { recursive: true }).filter((path) =>
  statSync(`build/${path}`).isFile()
);

test('the service worker stores every built file', () => {
  const listed = [...readFileSync('build/sw.js', 'utf8').matchAll(/\{url:"([^"]+)",revision/g)];
  expect(listed.map(([, url]) => url).sort()).toEqual(
    built.filter((path) => path !== 'sw.js').sort()
  );
});

test('every picture in the manifest is built', () => {
  const { icons, screenshots, shortcuts } = JSON.parse(
    readFileSync('build/manifest.webmanifest', 'utf8')
  );
  const pictures = [...icons, ...screenshots, ...shortcuts.flatMap((shortcut) => shortcut.icons)];
  expect(built).toEqual(expect.arrayContaining(pictures.map(({ src }) => src)));
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
});

test('every page has a CSP that allows only its own origin', () => {
  for (const path of built.filter((name) => name.endsWith('.html'))) {
    const [, policy] = /content-security-policy" content="([^"]+)"/.exec(
      readFileSync(`build/${path}`, 'utf8')
    );
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/https?:|\*|script-src[^;]*unsafe/);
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
