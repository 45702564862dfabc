import { Command, InvalidArgumentError, Option } from 'commander';
import { AppError, fail } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { MAX_SEED } from '$lib/core/random';
import { SIMULATED_BOTS } from '$lib/riskbag/players/simulation';
import { CURRENT_RULES as RISK_BAG_RULES } from '$lib/riskbag/rules/versions';
import { BOT_NAMES } from '$lib/thrifty/players/bots';
import { AGENTS, MODES } from '$lib/thrifty/rules/constants';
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

const hostOption = new Option(
  '--host <H>',
  'the address to listen on; use 0.0.0.0 to let other devices connect'
).default('127.0.0.1');

const program = new Command('thrifty').description(
  'Serve the Thrifty app, export an event’s site, run a hub, check replays and results, or let bots play.'
);

program
  .command('serve')
  .description('serve the app without a hub')
  .option(
    '--port <N>',
    'the port, or 0 for any free port (default: 4173 if it is free)',
    wholeNumber(0, 65535)
  )
  .addOption(hostOption)
  .action(serve);

program
  .command('export')
  .description('write the whole site, with an event built in, to a folder')
  .requiredOption('--event <FILE>', 'the event pack')
  .requiredOption('--out <DIR>', 'a new or empty folder, or an earlier export to replace')
  .action(async (flags) => (await import('./export')).exportSite(flags));

const dataOption = new Option('--data <DIR>', 'the folder for the SQLite file').default(
  'thrifty-data'
);

const hub = program
  .command('hub')
  .description('serve the app with shared boards and online Risk Bag rooms')
  .addOption(
    new Option('--port <N>', 'the port, or 0 for any free port (default: 4174 if it is free)')
      .argParser(wholeNumber(0, 65535))
      .env('PORT')
  )
  .addOption(hostOption)
  .addOption(dataOption)
  .option(
    '--trust-proxy <N>',
    'the number of proxies in front of the hub (default: 0)',
    wholeNumber(0, 9)
  )
  .option(
    '--rate-limit <N>',
    'requests allowed each second from one IP address (default: 300)',
    wholeNumber(1, 1_000_000)
  )
  .option('--new-token', 'replace the organiser token, and print the new one')
  .addHelpText(
    'after',
    `
Environment:
  DATABASE_URL   use this PostgreSQL database instead of SQLite
  THRIFTY_TOKEN  use this organiser token, of 16 characters or more`
  )
  // Loaded only now, so that the other commands start without the server's libraries.
  .action(async (flags) => (await import('./hub')).runHub(flags));

const DATABASE_HELP =
  '\nIf DATABASE_URL is set, that PostgreSQL database is used instead of --data.';

// `hub` reads --data wherever it stands. These two list it for their help.
hub
  .command('backup')
  .description('write the hub’s data to a new file, even while the hub runs')
  .argument('[file]', 'the file to write (default: thrifty-hub-<time>.sqlite.gz)')
  .addOption(dataOption)
  .addHelpText('after', DATABASE_HELP)
  .action(async (file) => (await import('./hub-backup')).backUpHub(hub.opts().data, file));

hub
  .command('restore')
  .description('replace the data of a stopped hub with a backup')
  .argument('<file>', 'a backup, or a copy of hub.sqlite')
  .addOption(dataOption)
  .addHelpText('after', DATABASE_HELP)
  .action(async (file) => (await import('./hub-backup')).restoreHub(hub.opts().data, file));

program
  .command('verify')
  .description('check replays, and print each one’s score as a line of JSON')
  .argument('<source...>', 'a replay, a link to one, a file of them, or - for standard input')
  .action(verify);

program
  .command('results')
  .description('merge backups, and print each prize’s board and winners as a line of JSON')
  .argument('<file...>', 'a backup from each of the event’s devices')
  .action(async (files) => (await import('./results')).results(files));

const OPTIONS_BY_GAME = { thrifty: ['mode', 'agent', 'ability'], riskbag: ['players', 'rival'] };

program
  .command('simulate')
  .description('let bots play, and print a table of their results')
  .addOption(
    new Option('--game <G>', 'the game to play')
      .choices(Object.keys(OPTIONS_BY_GAME))
      .default('thrifty')
  )
  .option('--games <N>', 'the number of games that each bot plays', wholeNumber(1, MAX_GAMES), 200)
  .option(
    '--seed <S>',
    'the seed of the first game; later games count up from it',
    wholeNumber(0, MAX_SEED),
    1
  )
  .addOption(
    new Option(
      '--bot <B>',
      'play only this bot (default: every bot except par, or regular with --json, or steady in riskbag)'
    ).choices([...BOT_NAMES, 'par', ...SIMULATED_BOTS])
  )
  .addOption(
    new Option('--mode <M>', 'in thrifty, the mode to play').choices(MODES).default('classic')
  )
  .addOption(
    new Option('--agent <A>', 'in arcade, the agent (default: each in turn)').choices(AGENTS)
  )
  .option('--no-ability', 'in arcade, never use the agent’s ability')
  .option(
    '--players <N>',
    'in riskbag, the number of players (default: 4)',
    wholeNumber(RISK_BAG_RULES.minPlayers, RISK_BAG_RULES.maxPlayers)
  )
  .addOption(
    new Option(
      '--rival <B>',
      'in riskbag, the bot that plays against --bot in every other seat'
    ).choices(SIMULATED_BOTS)
  )
  .option('--json', 'print a line of JSON for each game instead of the table')
  .action((request, command: Command) => {
    const other = request.game === 'riskbag' ? 'thrifty' : 'riskbag';
    const misplaced = OPTIONS_BY_GAME[other].find(
      (name) => command.getOptionValueSource(name) === 'cli'
    );
    if (misplaced) fail('command.optionOfOtherGame', { option: misplaced, game: other });
    return request.game === 'riskbag'
      ? simulateRiskBag(RISK_BAG_RULES, request)
      : simulate(request);
  });

// A reader such as `head` may stop early, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program
  .parseAsync()
  .catch((error: Error) =>
    program.error(`error: ${error instanceof AppError ? explain(error) : error.message}`)
  );
