import { formatNumber } from '../format.ts';

type FileName = { name: string };
type Limit = { limit: number };

/** What the `thrifty` command says before it exits with an error, and the hub to other programs. */
export const COMMAND_SENTENCES = {
  'command.notBuilt': (): string => 'The app is not built yet. Run "npm run build".',
  'command.noPrize': (): string => 'These files hold no event that has a prize.',
  'command.cannotRead': ({ name, detail }: FileName & { detail: string }): string =>
    `Cannot read ${name} (${detail}).`,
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
  'command.sqliteDamaged': ({ folder }: { folder: string }): string =>
    `The database in ${folder} is damaged. Restore a backup with "thrifty hub restore".`,
  'command.postgresHasNoTls': (): string =>
    'The database at DATABASE_URL does not offer TLS. Turn TLS on there. On a network that you trust, you can put sslmode=disable in the URL instead.',
  'command.postgresUntrusted': (): string =>
    'The certificate of the database at DATABASE_URL is signed by an unknown authority. Download that authority’s certificate from your provider, and put sslrootcert=FILE in the URL. To encrypt without checking the server, use sslmode=no-verify.',
  'command.postgresTransactionMode': (): string =>
    'DATABASE_URL does not deliver notifications, so hubs would miss each other’s changes. Connect directly, or through a pooler in session mode (pool_mode = session in PgBouncer, port 5432 on Supabase).',
  'command.databaseNewer': (): string =>
    'This database was written by a newer version of Thrifty. Update the hub to open it.',

  'command.nothingToBackUp': (): string =>
    'There is no hub database to back up. Check --data or DATABASE_URL.',
  'command.backupExists': ({ name }: FileName): string =>
    `${name} already exists. Choose another name for the backup.`,
  'command.cannotWriteBackup': ({ name, detail }: FileName & { detail: string }): string =>
    `Cannot write ${name} (${detail}).`,
  'command.cannotReadBackup': ({ name, detail }: FileName & { detail: string }): string =>
    `Cannot read ${name} (${detail}). Nothing was restored.`,
  'command.backupDamaged': ({ name }: FileName): string =>
    `${name} is cut short or damaged. Nothing was restored.`,
  'command.backupForeign': ({ name }: FileName): string =>
    `${name} is not a backup of a Thrifty hub. Nothing was restored.`,
  'command.backupNewer': ({ name }: FileName): string =>
    `${name} was written by a newer version of Thrifty. Update the hub to restore it.`,
  'command.hubRunning': (): string =>
    'A hub or another program has this database open. Stop it, and then restore.',
  'command.restoreUnderWay': (): string =>
    'A backup is being restored to this database. Start the hub when that has finished.',

  'command.notASource': ({ source }: { source: string }): string =>
    `${source} is not a file, nor a link with a replay after "#".`,
  'command.noReplay': ({ name }: FileName): string => `${name} holds no replay.`,
  'command.fileDamaged': ({ name }: FileName): string =>
    `${name} is cut short, damaged, or JSON that Thrifty did not write.`,
  'command.lineDamaged': ({ name, line }: FileName & { line: number }): string =>
    `${name}, line ${line}: This JSON is cut short, damaged, or has no "replay".`,

  'command.botOfRiskBag': ({ bot }: { bot: string }): string =>
    `The ${bot} bot is for --game riskbag.`,
  'command.noParInShowdown': (): string =>
    'Showdown has no par, because the best play depends on the rival. Try --bot expert.',
  'command.needsArcade': (): string => '--agent and --no-ability need --mode arcade.',
  'command.optionOfOtherGame': ({ option, game }: { option: string; game: string }): string =>
    `The ${option} option is for --game ${game}.`,

  'publish.notAnExport': ({ folder }: { folder: string }): string =>
    `${folder} is not empty, and is not an earlier export, so it was left alone. Choose a new or empty folder for --out.`,
  'publish.cannotWrite': ({ folder, detail }: { folder: string; detail: string }): string =>
    `Cannot write to ${folder} (${detail}). Check --out.`,

  // The app makes no request that is refused in these ways.
  'hub.notJson': (): string => 'The body is not valid JSON.',
  'hub.notObject': (): string => 'The message is not the object that was expected.',
  'hub.bodyTooDeep': ({ limit }: Limit): string =>
    `The body is refused: it is nested more than ${limit} deep.`,
  'hub.listTooLong': ({ limit }: Limit): string =>
    `The body is refused: it has a list of more than ${formatNumber(limit)} items.`,
  'hub.eventIdMismatch': (): string => 'The event’s id is not the one in the address.',
  'hub.boardNeedsEvent': (): string => 'A board of booth runs needs an "event".',
  'hub.badBundle': (): string => 'The bundle’s entries are not in order.',
  'hub.noSuchMessage': (): string => 'The hub knows no such message.',
  'hub.tooManyBoards': ({ limit }: Limit): string => `One connection can watch ${limit} boards.`
};
