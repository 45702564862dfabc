import { mainGames } from '$lib/booth/admin/setup/offers';
import { plural } from '$lib/core/format';
import type { Prize } from '$lib/event/schema';
import { timeInWords } from '$lib/thrifty/ui/prize-words';

/** How the prize is won, for the poster. */
export function howToWin({ places, game = 'classic', from, until, finalists }: Prize): string {
  const name = mainGames()[game];
  const who = finalists
    ? `The best ${finalists} ${name} players at our booth meet in a final.`
    : plural(
        places,
        [
          'The best {name} player at our booth wins.',
          'The best # {name} players at our booth win.'
        ],
        { name }
      );
  if (!from && !until) return who;
  const [start, end] = [from, until].map((time) => time && timeInWords(time));
  const when = !end
    ? `Play from ${start}.`
    : start
      ? `Play between ${start} and ${end}.`
      : `Play before ${end}.`;
  return `${who} ${when}`;
}
