type FileName = { name: string };

/** What the `thrifty` command says before it exits with an error. */
export const COMMAND_SENTENCES = {
  'command.notBuilt': (): string => 'The app is not built yet. Run "npm run build".',
  'command.cannotListen': ({ host, detail }: { host: string; detail: string }): string =>
    `Cannot listen on ${host} (${detail}). Check --host and --port.`,
  'command.portInUse': ({ port }: { port: number }): string =>
    `Port ${port} is in use. Choose another with --port.`,
  'command.tokenTooShort': ({ length }: { length: number }): string =>
    `THRIFTY_TOKEN must have at least ${length} characters.`,
  'command.sqliteUnusable': ({ folder, detail }: { folder: string; detail: string }): string =>
    `Cannot use the database in ${folder} (${detail}). Check --data.`,
  'command.postgresUnusable': ({ detail }: { detail: string }): string =>
    `Cannot use the database at DATABASE_URL (${detail}).`,
  'command.databaseNewer': (): string =>
    'This database was written by a newer version of Thrifty. Update the hub to open it.',

  'command.notASource': ({ source }: { source: string }): string =>
    `${source} is not a file, nor a link with a replay after "#".`,
  'command.noReplay': ({ name }: FileName): string => `${name} holds no replay.`,
  'command.fileDamaged': ({ name }: FileName): string =>
    `${name} is cut short, damaged, or JSON that Thrifty did not write.`,
  'command.lineDamaged': ({ name, line }: FileName & { line: number }): string =>
    `${name}, line ${line}: This JSON is cut short, damaged, or has no "replay".`,

  'command.botOfRiskBag': ({ bot }: { bot: string }): string =>
    `The ${bot} bot is for --game riskbag.`,
  'command.needsArcade': (): string => '--agent and --no-ability need --mode arcade.',
  'command.optionOfOtherGame': ({ option, game }: { option: string; game: string }): string =>
    `The ${option} option is for --game ${game}.`
};
