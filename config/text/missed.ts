// wuchale passes over some places without a word, so this looks at every string by another way.
import { readFileSync } from 'node:fs';
import { parse } from 'svelte/compiler';
import type { Extracted } from './extract.ts';
import { CODE_ATTRIBUTES, CODE_CALLS, isProse } from './looks-like-text.ts';

interface SyntaxNode {
  type?: string;
  start?: number;
  name?: string;
  value?: unknown;
  data?: string;
  callee?: { name?: string; object?: { name?: string }; property?: { name?: string } };
  quasis?: { value: { cooked: string } }[];
}

const NOT_SHOWN = /^(Import|TSLiteralType|TSImportType|Style|Comment$)/;

const isForDevelopers = ({ callee }: SyntaxNode): boolean =>
  CODE_CALLS.test(`${callee?.object?.name}.${callee?.property?.name}`) ||
  /Error$/.test(callee?.name ?? '');

function wordsOf({ type, value, quasis }: SyntaxNode): string | undefined {
  if (type === 'Literal' && typeof value === 'string') return value;
  return quasis?.map((quasi) => quasi.value.cooked).join('#');
}

/** The strings in a file that read like text, but that the build leaves in English. */
export function missedIn(file: string, { files }: Extracted): string[] {
  const code = files.get(file)?.code ?? readFileSync(file, 'utf8');
  if (code.includes('@wc-ignore-file')) return [];
  const source = file.endsWith('.svelte')
    ? code
    : `<script module lang="ts">${code.replaceAll('</script', '<_script')}</script>`;
  const ignored = new Set(
    [...source.matchAll(/@wc-ignore\s*(\*\/|-->)?\s*/g)].map((it) => it.index + it[0].length)
  );
  const missed: string[] = [];
  function visit(node: SyntaxNode): void {
    if (ignored.has(node.start ?? -1) || NOT_SHOWN.test(node.type ?? '')) return;
    if (node.type === 'Attribute' && CODE_ATTRIBUTES.test(node.name ?? '')) return;
    if (isForDevelopers(node)) return;
    const words = wordsOf(node)?.trim();
    if (words && isProse(words)) missed.push(words);
    for (const child of Object.values(node)) if (child && typeof child === 'object') visit(child);
  }
  visit(parse(source, { modern: true }) as SyntaxNode);
  return missed;
}
