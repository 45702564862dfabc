import { parGame } from '$lib/thrifty/players/coach/par';
import { reviewRound, type RoundReview } from '$lib/thrifty/players/coach/review';
import type { Game } from '$lib/thrifty/rules/game';

/** Par comes first, then one review for each of the player's rounds. */
export type CoachMessage = { par: Game } | { review: RoundReview };

const tell = (news: CoachMessage): void => postMessage(news);

self.onmessage = ({ data: game }: MessageEvent<Game>): void => {
  const par = parGame(game.setup, game);
  tell({ par });
  game.results.forEach((_, index) => tell({ review: reviewRound(game, par, index) }));
};
