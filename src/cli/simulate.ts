import { fail } from '$lib/core/errors/error';
import { BOT_NAMES, createBot, type BotName, type BotOptions } from '$lib/thrifty/players/bots';
import { parGame } from '$lib/thrifty/players/coach/par';
import type { Mode } from '$lib/thrifty/rules/constants';
import { playGame, type Game } from '$lib/thrifty/rules/game';
import { newestRules } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import { balanceTable } from './balance';
import { gameLine, print } from './output';

type Simulated = BotName | 'par';

interface Request extends BotOptions {
  games: number;
  seed: number;
  bot?: Simulated;
  mode: Mode;
  json?: boolean;
}

function* gamesOf(bot: Simulated, { games, seed, mode, ...botOptions }: Request): Generator<Game> {
  for (let played = 0; played < games; played++) {
    const gameSeed = (seed + played) >>> 0;
    const setup = newSetup(gameSeed, { mode });
    yield bot === 'par' ? parGame(setup) : playGame(setup, createBot(bot, gameSeed, botOptions));
  }
}

export async function simulate(request: Request): Promise<void> {
  if (request.bot && ![...BOT_NAMES, 'par'].includes(request.bot))
    fail('command.botOfRiskBag', { bot: request.bot });
  if (!newestRules(request.mode).arcade && (request.agent || !request.ability))
    fail('command.needsArcade');
  if (request.json) {
    for (const game of gamesOf(request.bot ?? 'regular', request)) await print(gameLine(game));
    return;
  }
  const bots = request.bot ? [request.bot] : BOT_NAMES;
  await print(
    `${request.games} simulated games of ${request.mode} a bot, from seed ${request.seed}\n`
  );
  await print(balanceTable(bots.map((bot) => [bot, gamesOf(bot, request)])));
}
