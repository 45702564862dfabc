import { Command, InvalidArgumentError, Option } from 'commander';
import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { MAX_SEED } from '$lib/core/random';
import { SIMULATED_BOTS } from '$lib/riskbag/players/simulation';
import { RULES } from '$lib/riskbag/rules/tuning';
import { BOT_NAMES } from '$lib/thrifty/players/bots';
import { MODES } from '$lib/thrifty/rules/setup';
import { AGENTS } from '$lib/thrifty/rules/tuning';
import { serve } from './serve';
import { simulate } from './simulate';
import { simulateRiskBag } from './simulate-riskbag';
import { verify } from './verify';

const MAX_GAMES = 1_000_000;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

const program = new Command('thrifty').description(
  'Serve Thrifty, check its replays, run its bots.'
);

program
  .command('serve')
  .description('serve the app, compressed')
  .option(
    '--port <N>',
    'the port; 0 takes a free one (default: 4173, or a free one)',
    wholeNumber(0, 65535)
  )
  .option('--host <H>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1')
  .action(serve);

program
  .command('hub')
  .description('serve the app with live boards and online rooms; DATABASE_URL chooses PostgreSQL')
  .addOption(
    new Option('--port <N>', 'the port; 0 takes a free one (default: 4174, or a free one)')
      .argParser(wholeNumber(0, 65535))
      .env('PORT')
  )
  .option('--host <H>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1')
  .option('--data <DIR>', 'the folder for the SQLite file', 'thrifty-data')
  .option('--trust-proxy <N>', 'how many proxies stand in front (default: 0)', wholeNumber(0, 9))
  .option(
    '--rate-limit <N>',
    'requests a second from one address (default: 300)',
    wholeNumber(1, 1_000_000)
  )
  .option('--new-token', 'replace the organiser’s token, and print it')
  // Loaded only now, so that the other commands start without the server's libraries.
  .action(async (flags) => (await import('./hub')).runHub(flags));

program
  .command('verify')
  .description('play replays again and print one JSON line for each')
  .argument('<source...>', 'a replay, a link, a file of them, or - for standard input')
  .action(verify);

const ONLY_FOR = { thrifty: ['mode', 'agent', 'ability'], riskbag: ['players', 'rival'] };

program
  .command('simulate')
  .description('let bots play, and print a balance table')
  .addOption(new Option('--game <G>', 'the game').choices(Object.keys(ONLY_FOR)).default('thrifty'))
  .option('--games <N>', 'games for each bot', wholeNumber(1, MAX_GAMES), 200)
  .option('--seed <S>', 'the first seed; each game takes the next', wholeNumber(0, MAX_SEED), 1)
  .addOption(
    new Option(
      '--bot <B>',
      'one bot (default: all but par; with --json, regular; in riskbag, steady)'
    ).choices([...BOT_NAMES, 'par', ...SIMULATED_BOTS])
  )
  .addOption(new Option('--mode <M>', 'the mode').choices(MODES).default('classic'))
  .addOption(
    new Option('--agent <A>', 'in arcade, the agent (default: each in turn)').choices(AGENTS)
  )
  .option('--no-ability', 'in arcade, leave the ability unused')
  .option(
    '--players <N>',
    'in riskbag, the seats (default: 4)',
    wholeNumber(RULES.minPlayers, RULES.maxPlayers)
  )
  .addOption(
    new Option('--rival <B>', 'in riskbag, the bot in all seats but one').choices(SIMULATED_BOTS)
  )
  .option('--json', 'print one JSON line for each game instead')
  .action((request, command: Command) => {
    const other = request.game === 'riskbag' ? 'thrifty' : 'riskbag';
    const stray = ONLY_FOR[other].find((name) => command.getOptionValueSource(name) === 'cli');
    if (stray) throw new Error(`The ${stray} option is for --game ${other}.`);
    return request.game === 'riskbag' ? simulateRiskBag(request) : simulate(request);
  });

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program
  .parseAsync()
  .catch((error: Error) =>
    program.error(`error: ${error instanceof AppError ? explain(error) : error.message}`)
  );
