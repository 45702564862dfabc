import { fail } from '$lib/core/errors/error';
import { countOf } from '$lib/core/format';
import { readStoredFile, writeStoredFile } from '$lib/core/stored-file';
import { checkStoredProgress, toStoredProgress } from '$lib/thrifty/progress/stored-progress';
import { toFrames } from '$lib/ui/codes/frames';
import { playerProgress } from './player-progress.svelte';

/** All of the player's progress as one line of text. */
export function progressCode(): string {
  const progress = toStoredProgress(playerProgress.current);
  return toFrames(writeStoredFile('thrifty-progress', { progress }), Infinity)[0];
}

export const isProgressCode = (text: string): boolean =>
  text.startsWith('{"format":"thrifty-progress"');

/** Adds stored progress to this device's, and says what arrived. */
export function importProgress(data: unknown): string {
  const progress = checkStoredProgress(data);
  playerProgress.add(progress);
  const counts = [
    countOf(progress.games.length, 'game'),
    countOf(Object.keys(progress.earned).length, 'achievement')
  ];
  const warning = playerProgress.isUnsaved
    ? ' Storage is full or refused, so it lasts only until the app closes.'
    : '';
  return `Progress added: ${counts.join(' and ')}. Nothing here was replaced.${warning}`;
}

/** `text` is what the code unpacks to. */
export function importProgressCode(text: string): string {
  if (!isProgressCode(text)) fail('progress.notACode');
  return importProgress((readStoredFile(text) as { progress?: unknown }).progress);
}
