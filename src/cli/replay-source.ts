import { createReadStream, existsSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { fail } from '$lib/core/errors/error';
import { checkSize, readStoredFile } from '$lib/core/stored-file';
import { replayInLink } from '$lib/thrifty/rules/replay/link';

interface FoundReplay {
  replay: string;
  /** Where it is in its file, to put before an error. */
  place?: string;
}

async function readText(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function replaysInJson(data: unknown): string[] | null {
  if (Array.isArray(data)) return data.flatMap((entry) => replaysInJson(entry) ?? ['']);
  const replay = (data as { replay?: unknown } | undefined)?.replay;
  return typeof replay === 'string' ? [replay] : null;
}

interface Backup {
  runs?: ({ erased?: boolean } | null)[];
  bundle?: { entries?: ({ kind?: string; about?: string; data?: unknown } | null)[] };
}

const listOf = <Item>(list: Item[] | undefined): Item[] => (Array.isArray(list) ? list : []);

function replaysInBackup(text: string): string[] | null {
  const { runs, bundle } = readStoredFile(text) as Backup;
  // Two devices that upgraded the same run each have an entry for it.
  const recorded = new Map(
    listOf(bundle?.entries).flatMap((entry) =>
      entry?.kind === 'run' && entry.data ? [[entry.about, entry.data]] : []
    )
  );
  return replaysInJson([...recorded.values(), ...listOf(runs).filter((run) => !run?.erased)]);
}

function replaysInText(text: string, name: string): FoundReplay[] {
  const isBackup = /"format"\s*:\s*"thrifty-/.test(text);
  const whole = isBackup ? replaysInBackup(text) : replaysInJson(parseJson(text));
  if (whole) return whole.map((replay, at) => ({ replay, place: `${name}, run ${at + 1}` }));
  if (/^\s*[{[]\s*[\r\n]/.test(text)) {
    fail('command.fileDamaged', { name });
  }
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    const place = `${name}, line ${at + 1}`;
    const inJson = replaysInJson(parseJson(line));
    if (!inJson && line.trim().startsWith('{')) {
      fail('command.lineDamaged', { name, line: at + 1 });
    }
    return (inJson ?? [replayInLink(line)]).map((replay) => ({ replay, place }));
  });
}

/** The replays that one argument stands for. A file holds replays, links, JSON lines or a backup. */
export async function replaysIn(source: string): Promise<FoundReplay[]> {
  const isStdin = source === '-';
  if (!isStdin && !existsSync(source)) {
    const looksLikePath =
      /[./\\]/.test(source) && !source.includes('#') && !/^Th\S{20}/.test(source);
    if (looksLikePath) fail('command.notASource', { source });
    return [{ replay: replayInLink(source) }];
  }
  if (!isStdin && statSync(source).isDirectory()) fail('command.notASource', { source });
  const name = isStdin ? 'standard input' : source;
  const text = await readText(isStdin ? process.stdin : createReadStream(source));
  const found = replaysInText(text, name);
  if (found.length === 0) fail('command.noReplay', { name });
  return found;
}
