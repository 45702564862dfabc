import pg from 'pg';
import { AppError, fail } from '$lib/core/errors/error';
import { TIMEOUT_MS } from './engine';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '::1'];
const NO_TLS = /does not support SSL/;
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/;

// Times and counters are bigints, which pg would give as text. All are far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** The settings for each connection to one database. */
export type Connection = pg.ClientConfig;

export async function connect(connection: Connection): Promise<pg.Client> {
  const client = new pg.Client(connection);
  // Without a listener, a restart of the database ends the process.
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

/** Turns an error from opening the database into one that says what to change. */
export function failOnPostgres(error: unknown): never {
  if (error instanceof AppError) throw error;
  const { message, code = '' } = error as NodeJS.ErrnoException;
  if (NO_TLS.test(message)) fail('command.postgresHasNoTls');
  if (UNTRUSTED_CERTIFICATE.test(code)) fail('command.postgresUntrusted');
  fail('command.postgresUnusable', { detail: message || code });
}

/** The URLs to try in turn. Plain text leaves this computer only if `sslmode=disable` asks for it. */
function urlsToTry(url: string): string[] {
  const adding = (setting: string): string => `${url}${url.includes('?') ? '&' : '?'}${setting}`;
  const { host, ssl } = new pg.Client(url);
  const isChosen = ssl || /[?&]ssl(mode)?=/.test(url) || process.env.PGSSLMODE === 'disable';
  if (isChosen || host.startsWith('/')) return [url];
  if (!THIS_COMPUTER.includes(host)) return [adding('sslmode=verify-full')];
  return [adding('sslmode=no-verify'), url];
}

/** pg checks the certificate in all these modes, but warns that a later version will stop. */
function withExactSslMode(url: string): string {
  if (/[?&]uselibpqcompat=/.test(url)) return url;
  if (/[?&]sslmode=verify-ca/.test(url) && /[?&]sslrootcert=/.test(url))
    return `${url}&uselibpqcompat=true`;
  return url.replace(/([?&]sslmode=)(prefer|require|verify-ca)/, '$1verify-full');
}

/** Finds settings that work for `DATABASE_URL`. */
export async function findConnection(url: string): Promise<Connection> {
  let failure: unknown;
  for (const connectionString of urlsToTry(withExactSslMode(url))) {
    const connection = {
      connectionString,
      connectionTimeoutMillis: TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: TIMEOUT_MS
    };
    try {
      await (await connect(connection)).end();
      return connection;
    } catch (error) {
      failure = error;
      if (!NO_TLS.test((error as Error).message)) break;
    }
  }
  throw failure;
}
