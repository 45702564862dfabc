// Only static imports of values count. `import type` is erased by the build, and `import()` runs
// after both files have loaded, so neither can make a file read another before it is ready.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { preprocess } from 'svelte/compiler';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ALIASES = { $lib: 'src/lib', $hub: 'src/hub' };
const ENDINGS = ['', '.ts', '.js', '/index.ts'];
/** Styles, pictures, data, and Vite's imports such as `?worker`, which import nothing back. */
const NOT_CODE = /\?|\.(css|json|svg|png|woff2)$/;

async function scriptOf(file, text) {
  if (!file.endsWith('.svelte')) return text;
  const scripts = [];
  await preprocess(text, { script: ({ content }) => void scripts.push(content) });
  return scripts.join('\n');
}

function valueImportsIn(script) {
  const { statements } = ts.createSourceFile('script.ts', script, ts.ScriptTarget.Latest);
  return statements
    .filter((node) => node.moduleSpecifier && !(node.importClause ?? node).isTypeOnly)
    .map((node) => node.moduleSpecifier.text);
}

/** The file that an import names, or null if it is a package or not code. */
function resolveImport(specifier, importer, sources) {
  const [first, ...rest] = specifier.split('/');
  const folder = first.startsWith('.') ? posix.join(importer, '..', first) : ALIASES[first];
  if (!folder || NOT_CODE.test(specifier)) return null;
  const path = posix.join(folder, ...rest);
  if (!path.startsWith('src/')) return null;
  const file = ENDINGS.map((ending) => path + ending).find((name) => name in sources);
  if (!file) throw new Error(`${importer} imports ${specifier}, which this test cannot find.`);
  return file;
}

/** Takes each file's text by its path, and gives each cycle as "a → b → a". */
async function findCycles(sources) {
  const imports = new Map();
  for (const [file, text] of Object.entries(sources)) {
    const specifiers = valueImportsIn(await scriptOf(file, text));
    imports.set(file, new Set(specifiers.flatMap((to) => resolveImport(to, file, sources) ?? [])));
  }

  const cycles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of imports.get(file)) visit(imported, [...path, file]);
  }
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

test('no file in src imports itself, directly or through others', async () => {
  const files = readdirSync('src', { recursive: true })
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .filter((file) => /(?<!\.test)\.(ts|js|svelte)$/.test(file));
  const sources = Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')]));
  expect(files.length).toBeGreaterThan(300);
  expect(await findCycles(sources)).toEqual([]);
});

test.each([
  ["import { a } from '$lib/a';", 1],
  ["import '../lib/a.ts';", 1],
  ["export * from '$lib/a';", 1],
  ["import type { A } from '$lib/a';", 0],
  ["export type { A } from '$lib/a';", 0],
  ["const load = () => import('$lib/a');", 0]
])('closing a chain of imports with %s makes %i cycles', async (lastImport, count) => {
  const cycles = await findCycles({
    'src/lib/a.ts': "import B from './B.svelte';",
    'src/lib/B.svelte': `<script lang="ts">import { c } from '$hub/c.svelte';</script>{c}`,
    'src/hub/c.svelte.ts': lastImport
  });
  const cycle = 'src/lib/a.ts → src/lib/B.svelte → src/hub/c.svelte.ts → src/lib/a.ts';
  expect(cycles).toEqual(Array(count).fill(cycle));
});
