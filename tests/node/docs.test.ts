import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';

const PAGES = ['.', 'docs']
  .flatMap((folder) => readdirSync(folder).map((name) => posix.join(folder, name)))
  .filter((path) => path.endsWith('.md'));

const CODE_BLOCK = /```[^]*?```/g;
const RELATIVE_LINK = /\]\((?![a-z]+:)([^)\s]+)\)/g;
/** A path from the project's root. It may end a sentence, so it never ends in a full stop. */
const PATH = /(?<![\w./-])((?:src|tests|config|scripts)\/[\w./+-]*[\w/])/g;
const HEADING = /^#+ (.+)$/gm;

const found = (pattern, text) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const prose = readFileSync(page, 'utf8').replace(CODE_BLOCK, '');
  const words = found(HEADING, prose).map((heading) => heading.replace(/[^\p{L}\d _-]/gu, ''));
  return words.map((heading) => heading.toLowerCase().replaceAll(' ', '-'));
}

function leadsSomewhere(link, page) {
  const [path, anchor] = link.split('#');
  const target = path ? posix.join(page, '..', path) : page;
  if (!existsSync(target)) return false;
  return !anchor || anchorsOf(target).includes(anchor);
}

function brokenLinks(text, page) {
  const links = found(RELATIVE_LINK, text.replace(CODE_BLOCK, ''));
  return links.filter((link) => !leadsSomewhere(link, page));
}

const missingPaths = (text) => found(PATH, text).filter((path) => !existsSync(path));

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  test('links only to files and headings that exist', () => {
    expect(brokenLinks(text, page)).toEqual([]);
  });

  test('names only paths that exist', () => {
    expect(missingPaths(text)).toEqual([]);
  });
});

test('a wrong link, heading or path is noticed', () => {
  const links = '[a](gone.md) [b](rules.md#gone) [c](../README.md#limits) [d](https://example.org)';
  const paths = 'See `src/gone.ts`, `src/lib/` and tests/gone.';
  expect(brokenLinks(links, 'docs/modes.md')).toEqual(['gone.md', 'rules.md#gone']);
  expect(missingPaths(paths)).toEqual(['src/gone.ts', 'tests/gone']);
});
