import { fail } from '$lib/core/errors/error';
import { truncated } from '$lib/core/truncate';
import { LIMITS } from '$lib/event/schema';

/** The words in a list that was typed, or pasted from a document or a spreadsheet. */
export function readBlockedWords(typed: string): string[] {
  const cells = typed.split(/[\r\n,;\t，、]/).map((cell) => cell.trim());
  const words = [...new Set(cells)].filter(Boolean);
  const tooLong = words.find((word) => word.length > LIMITS.name);
  if (tooLong) fail('event.wordTooLong', { start: truncated(tooLong, 20) });
  if (words.length > LIMITS.words) fail('event.tooManyWords', { limit: LIMITS.words });
  return words;
}
