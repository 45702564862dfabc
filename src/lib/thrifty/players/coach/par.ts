import { createBot } from '$lib/thrifty/players/bots';
import type { Input } from '$lib/thrifty/rules/actions';
import { playGame, type Game } from '$lib/thrifty/rules/game';
import { inputList } from '$lib/thrifty/rules/replay/verify';
import { meritOf, rulesetOf } from '$lib/thrifty/rules/ruleset';
import type { Setup } from '$lib/thrifty/rules/setup';
import { bestPlaythrough, playThrough } from './search';

/**
 * The best run found on a deal. Rounds do not affect one another, so each is searched alone,
 * starting from the better of the expert bot's and the player's `own`: par is never below either.
 * In Survival it goes only as far as the player did.
 */
export function parGame(setup: Setup, own?: Game, effort = 1): Game {
  const rules = rulesetOf(setup);
  const roundLimit = own && rules.endsOnFailure ? own.results.length : setup.options.roundLimit;
  const limited = { ...setup, options: { ...setup.options, roundLimit } };
  const known = [own ?? [], playGame(limited, createBot('expert', setup.seed))].flat();
  let best: Input[] = [];
  return playGame(limited, ({ round, results, inputs }) => {
    const index = results.length;
    const tick = inputs[index].moves.length;
    if (tick === 0) {
      const merit = (game: Game): number => meritOf(rules, game.results[index].score);
      const [start] = known
        .filter((game) => game.results[index])
        .sort((a, b) => merit(b) - merit(a));
      const found = playThrough(round, start ? inputList(start.inputs[index]) : []);
      best = bestPlaythrough(round, found, effort).inputs;
    }
    return best[tick];
  });
}
