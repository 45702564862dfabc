import { fail } from '$lib/core/errors/error';
import { BOT_NAMES, createBot, type BotName, type BotOptions } from '$lib/thrifty/players/bots';
import { parGame } from '$lib/thrifty/players/coach/par';
import { matchAgainstHouse } from '$lib/thrifty/players/showdown-bots';
import type { Mode } from '$lib/thrifty/rules/constants';
import { playGame, type Game } from '$lib/thrifty/rules/game';
import { newestRules } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import { balanceTable } from './balance';
import { showdownBalance } from './showdown-balance';
import { gameLine, print } from './output';

type Simulated = BotName | 'par';

interface Request extends BotOptions {
  games: number;
  seed: number;
  bot?: Simulated;
  mode: Mode;
  json?: boolean;
}

function seedsOf({ games, seed }: Request): Iterable<number> {
  return {
    *[Symbol.iterator]() {
      for (let played = 0; played < games; played++) yield (seed + played) >>> 0;
    }
  };
}

function* gamesOf(bot: Simulated, request: Request): Generator<Game> {
  for (const seed of seedsOf(request)) {
    const setup = newSetup(seed, { mode: request.mode });
    if (bot === 'par') yield parGame(setup);
    else if (newestRules(request.mode).match) yield matchAgainstHouse(setup, bot);
    else yield playGame(setup, createBot(bot, seed, request));
  }
}

export async function simulate(request: Request): Promise<void> {
  if (request.bot && ![...BOT_NAMES, 'par'].includes(request.bot))
    fail('command.botOfRiskBag', { bot: request.bot });
  if (!newestRules(request.mode).arcade && (request.agent || !request.ability))
    fail('command.needsArcade');
  const isShowdown = !!newestRules(request.mode).match;
  if (isShowdown && request.bot === 'par') fail('command.noParInShowdown');
  if (request.json) {
    for (const game of gamesOf(request.bot ?? 'regular', request)) await print(gameLine(game));
    return;
  }
  const bots = request.bot ? [request.bot] : BOT_NAMES;
  await print(
    `${request.games} simulated games of ${request.mode} a bot, from seed ${request.seed}\n`
  );
  if (isShowdown) return print(showdownBalance(bots as BotName[], seedsOf(request)));
  await print(balanceTable(bots.map((bot) => [bot, gamesOf(bot, request)])));
}
