import { readdirSync, readFileSync } from 'node:fs';
import { normalizePath } from 'vite';
import { getKey, IndexTracker } from 'wuchale';
import { transform } from './transform.ts';

/** Code that shows nothing on a page, that only the command runs, or whose strings are stored. */
const WITHOUT_TEXT =
  /^src\/(cli|hub)\/|\/(rules|record|service-worker)\/|\.(test|d|server)\.ts$|\+server\.ts$|database\.ts$|errors\/command\.ts$/;

export interface SourceMessage {
  /** The English text, or its singular and plural. */
  forms: string[];
  context?: string;
  /** What each numbered value is, by the files that use the message. */
  uses: Map<string, [number, string][]>;
}

export interface Extracted {
  /** By the number that the built code calls each with. */
  messages: SourceMessage[];
  files: Map<string, { code: string; ids: number[] }>;
}

export const sourceFiles = (): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((name) => normalizePath(`src/${name}`))
    .filter((file) => /\.(ts|svelte)$/.test(file) && !WITHOUT_TEXT.test(file))
    .sort();

/** Reads the files in a fixed order, so that a file's messages have neighbouring numbers. */
export async function extract(): Promise<Extracted> {
  const index = new IndexTracker();
  const found: Extracted = { messages: [], files: new Map() };
  for (const file of sourceFiles()) {
    const source = readFileSync(file, 'utf8');
    const { messages, code } = await transform(source, file, index).catch((cause) => {
      throw new Error(`The text of ${file} could not be read: ${cause.message}`, { cause });
    });
    const ids = messages.map(({ msgStr, context, placeholders }) => {
      const id = index.get(getKey(msgStr, context));
      found.messages[id] ??= { forms: msgStr, context, uses: new Map() };
      found.messages[id].uses.set(file, placeholders);
      return id;
    });
    if (code) found.files.set(file, { code, ids });
  }
  return found;
}
