import { createBot } from '$lib/thrifty/players/bots';
import { openRound, playGame, type Game } from '$lib/thrifty/rules/game';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import type { Setup } from '$lib/thrifty/rules/setup';
import { bestLine, lineOf } from './search';

/**
 * The best run found on a deal. Rounds do not affect one another, so each is searched alone,
 * starting from the better of the expert bot's and the player's `own`: par is never below either.
 */
export function parGame(setup: Setup, own?: Game, effort = 1): Game {
  const expert = playGame(setup, createBot('expert', setup.seed));
  const inputs = expert.results.map(({ score }, index) => {
    const start = own && own.results[index].score >= score ? own : expert;
    const round = openRound(setup, index);
    const { moves } = bestLine(round, lineOf(round, start.inputs[index].moves), effort);
    return { moves, actions: [] };
  });
  return playGame(setup, recordedPlayer({ setup, inputs }));
}
