import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';

/** Makes a file's contents, or a folder's list of names, survive a power cut. */
export function syncToDisk(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const descriptor = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
