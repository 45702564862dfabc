import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { checkSize, readStoredFile } from '$lib/core/stored-file';
import { replayInLink } from '$lib/thrifty/rules/replay/link';

interface Found {
  replay: string;
  /** Where in a file it stood. */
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

function replaysInBackup(text: string): string[] | null {
  const { runs } = readStoredFile(text) as {
    format: string;
    runs?: ({ erased?: boolean } | null)[];
  };
  return replaysInJson(Array.isArray(runs) ? runs.filter((run) => !run?.erased) : []);
}

function replaysInText(text: string, name: string): Found[] {
  const isOurs = /"format"\s*:\s*"thrifty-/.test(text);
  const whole = isOurs ? replaysInBackup(text) : replaysInJson(parseJson(text));
  if (whole) return whole.map((replay, at) => ({ replay, place: `${name}, run ${at + 1}` }));
  if (/^\s*[{[]\s*[\r\n]/.test(text)) {
    throw new Error(`${name} is cut short, damaged, or JSON that Thrifty did not write.`);
  }
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    const place = `${name}, line ${at + 1}`;
    const inJson = replaysInJson(parseJson(line));
    if (!inJson && line.trim().startsWith('{')) {
      throw new Error(`${place}: This JSON is cut short, damaged, or has no "replay".`);
    }
    return (inJson ?? [replayInLink(line)]).map((replay) => ({ replay, place }));
  });
}

/** The replays that one argument stands for. A file holds replays, links, JSON lines or an export. */
export async function replaysIn(source: string): Promise<Found[]> {
  const isStdin = source === '-';
  if (!isStdin && !existsSync(source)) {
    const looksLikePath =
      /[./\\]/.test(source) && !source.includes('#') && !/^Th\S{20}/.test(source);
    if (looksLikePath)
      throw new Error(`${source} is not a file, nor a link with a replay after "#".`);
    return [{ replay: replayInLink(source) }];
  }
  const name = isStdin ? 'standard input' : source;
  const text = await readText(isStdin ? process.stdin : createReadStream(source));
  const found = replaysInText(text, name);
  if (found.length === 0) throw new Error(`${name} holds no replay.`);
  return found;
}
