// The build reads this file too, and so needs the extensions.
import { clipped } from './clip.ts';
import { jsonExcess } from './json-bounds.ts';

export const MAX_FILE_BYTES = 128 * 2 ** 20;

/** The newest version of each kind of file that this build reads and writes. */
export const FILE_VERSIONS = {
  'thrifty-backup': 1,
  'thrifty-event': 1,
  'thrifty-progress': 1,
  'thrifty-savings': 1
} as const;
export type FileFormat = keyof typeof FILE_VERSIONS;

/** A refused file. The message names the cause, in words fit to show. */
export class FileError extends Error {}

export function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new FileError(`This file is too large: the limit is ${MAX_FILE_BYTES / 2 ** 20} MB.`);
}

/** The path to a wrong value, for a message. A key in it can be of any length. */
export const shownPath = (path: string | null): string => clipped(path || 'data', 80);

export const damagedAt = (path: string | null): FileError =>
  new FileError(`This file is damaged: its ${shownPath(path)} is missing or not valid.`);

export function writeStoredFile(format: FileFormat, content: object): string {
  return JSON.stringify({ format, version: FILE_VERSIONS[format], ...content });
}

/** Parses one of our JSON files and checks that this build knows its version. */
export function readStoredFile(
  text: string,
  wanted = 'a Thrifty backup or event pack'
): { format: FileFormat } {
  const excess = jsonExcess(text);
  if (excess) throw new FileError(`This file is damaged, or not Thrifty’s: ${excess}.`);
  let data: { format?: unknown; version?: unknown } | null = null;
  try {
    data = JSON.parse(text);
  } catch {
    if (/"format"\s*:\s*"thrifty-/.test(text)) {
      throw new FileError(
        'This file is cut short or damaged. Export it again, and copy all of it.'
      );
    }
  }
  const { format, version } = data ?? {};
  if (typeof format !== 'string' || !format.startsWith('thrifty-')) {
    throw new FileError(text.trim() ? `This is not ${wanted}.` : 'This file is empty.');
  }
  if (typeof version !== 'number')
    throw new FileError('This file is damaged: its version is not a number.');
  if (!(version <= FILE_VERSIONS[format as FileFormat])) {
    throw new FileError(
      'This file comes from a newer version of Thrifty. Update the app to open it.'
    );
  }
  return data as { format: FileFormat };
}
