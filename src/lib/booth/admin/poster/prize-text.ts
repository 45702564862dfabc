import { MAIN_GAMES } from '$lib/booth/admin/setup/offers';
import type { Prize } from '$lib/event/schema';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** A local time such as `2026-12-25T17:30`, in words. A pack may hold a date that does not exist. */
function inWords(time: string): string {
  const [day, clock] = time.split('T');
  const date = new Date(day);
  return `${clock} on ${isNaN(date.getTime()) ? day : DAY.format(date)}`;
}

/** How the prize is won, for the poster. */
export function howToWin({ places, game = 'classic', from, until }: Prize): string {
  const who =
    places === 1
      ? `The best ${MAIN_GAMES[game]} player at our stand wins.`
      : `The best ${places} ${MAIN_GAMES[game]} players at our stand win.`;
  if (from && until) return `${who} Play between ${inWords(from)} and ${inWords(until)}.`;
  if (until) return `${who} Play before ${inWords(until)}.`;
  return from ? `${who} Play from ${inWords(from)}.` : who;
}
