import { MAIN_GAMES } from '$lib/booth/admin/setup/offers';
import type { Prize } from '$lib/event/schema';
import { timeInWords } from '$lib/thrifty/ui/prize-words';

/** How the prize is won, for the poster. */
export function howToWin({ places, game = 'classic', from, until, finalists }: Prize): string {
  const who = finalists
    ? `The best ${finalists} ${MAIN_GAMES[game]} players at our stand meet in a final.`
    : places === 1
      ? `The best ${MAIN_GAMES[game]} player at our stand wins.`
      : `The best ${places} ${MAIN_GAMES[game]} players at our stand win.`;
  if (from && until) return `${who} Play between ${timeInWords(from)} and ${timeInWords(until)}.`;
  if (until) return `${who} Play before ${timeInWords(until)}.`;
  return from ? `${who} Play from ${timeInWords(from)}.` : who;
}
