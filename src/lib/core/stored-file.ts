import { truncated } from './truncate';
import { AppError, fail, problem, type Problem } from './errors/error';
import { jsonExcess } from './json-bounds';

export const MAX_FILE_BYTES = 128 * 2 ** 20;
/** Room for 900,000 payments. */
export const SAVINGS_FILE = { bytes: 32 * 2 ** 20, values: 3_000_000 };
export const MAX_KEY_FILE_BYTES = 2 ** 20;

/** The newest version of each kind of file that this build reads and writes. */
const FILE_VERSIONS = {
  'thrifty-backup': 2,
  'thrifty-event': 2,
  'thrifty-key': 1,
  'thrifty-player': 1,
  'thrifty-progress': 1,
  'thrifty-savings': 2
} as const;
export type FileFormat = keyof typeof FILE_VERSIONS;

export function checkSize(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes > limit) fail('file.tooLarge', { limit: limit / 2 ** 20 });
}

/** The path to a wrong value, for a message. A key in it can be of any length. */
export const shownPath = (path: string | null): string => truncated(path || 'data', 80);

export const damagedAt = (path: string | null): AppError =>
  new AppError(problem('file.damaged', { path: shownPath(path) }));

export function writeStoredFile(format: FileFormat, content: object): string {
  return JSON.stringify({ format, version: FILE_VERSIONS[format], ...content });
}

/**
 * Parses one of our JSON files and checks that this build knows its version.
 * `ifForeign` is the refusal of a file from something else, and names the file that was wanted.
 */
export function readStoredFile(
  text: string,
  ifForeign: Problem = problem('file.notThrifty'),
  maxValues?: number
): { format: FileFormat } {
  const excess = jsonExcess(text, maxValues);
  if (excess) throw new AppError(excess);
  let data: { format?: unknown; version?: unknown } | null = null;
  try {
    data = JSON.parse(text);
  } catch {
    if (/"format"\s*:\s*"thrifty-/.test(text)) fail('file.cut');
  }
  const { format, version } = data ?? {};
  if (!text.trim()) fail('file.empty');
  if (typeof format !== 'string' || !format.startsWith('thrifty-')) throw new AppError(ifForeign);
  if (typeof version !== 'number') fail('file.versionNotNumber');
  if (!(version <= FILE_VERSIONS[format as FileFormat])) fail('file.newer');
  return data as { format: FileFormat };
}
