import { plural } from '$lib/core/format';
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
  text.startsWith(/* @wc-ignore */ '{"format":"thrifty-progress"');

/** Adds stored progress to this device's, and says what arrived. */
export function importProgress(data: unknown): string {
  const progress = checkStoredProgress(data);
  const { dailies: before, games: played, earned } = playerProgress.current;
  playerProgress.add(progress);
  const after = playerProgress.current.dailies;
  const replaced = Object.keys(before).filter(
    (day) => before[day].score !== null && before[day].score !== after[day].score
  );
  const had = new Set(played.map(({ id }) => id));
  const added = playerProgress.current.games.filter(({ id }) => !had.has(id));
  const games = plural(added.length, ['# game', '# games']);
  const gained = Object.keys(progress.earned).filter((id) => !(id in earned));
  const achievements = plural(gained.length, ['# achievement', '# achievements']);
  const sentences = [
    `Progress added: ${games} and ${achievements}.`,
    replaced.length === 0
      ? 'Nothing here was replaced.'
      : plural(replaced.length, [
          'For # daily deal, the other device’s result now counts, because it was played first.',
          'For # daily deals, the other device’s result now counts, because it was played first.'
        ])
  ];
  if (playerProgress.isUnsaved)
    sentences.push('Storage is full or refused, so it lasts only until the app closes.');
  return sentences.join(' ');
}

/** `text` is what the code unpacks to. */
export function importProgressCode(text: string): string {
  return importProgress((readStoredFile(text) as { progress?: unknown }).progress);
}
