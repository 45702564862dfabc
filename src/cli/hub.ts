import { resolve } from 'node:path';
import { fail } from '$lib/core/errors/error';
import { MIN_TOKEN_LENGTH } from '$hub/access';
import { createHub, type HubOptions } from '$hub/hub';
import { logToStdout as log } from '$hub/log';
import { builtSiteFolder, listen, type ListenOptions } from './listen';

const DEFAULT_PORT = 4174;

export async function runHub(flags: ListenOptions & Omit<HubOptions, 'site'>): Promise<void> {
  const { DATABASE_URL: databaseUrl, THRIFTY_TOKEN: token } = process.env;
  if (token && token.length < MIN_TOKEN_LENGTH)
    fail('command.tokenTooShort', { length: MIN_TOKEN_LENGTH });
  const hub = await createHub({
    ...flags,
    site: builtSiteFolder(),
    databaseUrl,
    token: token || undefined
  });
  // The token is shown only once, so it is printed before listening can fail.
  if (hub.newToken)
    console.log(
      `Organiser token: ${hub.newToken}\nSave it now, because it is not shown again. If you lose it, start the hub once with --new-token.`
    );

  let isStopping = false;
  async function stop(signal: string): Promise<void> {
    // A terminal that closes sends SIGHUP twice, and npm passes on a signal that the hub also gets.
    if (isStopping) return;
    isStopping = true;
    log('stopping', { signal });
    await hub.close();
    log('stopped');
    process.exit();
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  // The log may go to a closed terminal or a full disk, which must not end the hub.
  process.stdout.removeAllListeners('error').on('error', () => undefined);

  await listen(hub.server, flags, DEFAULT_PORT);
  log('started', { database: databaseUrl ? 'PostgreSQL' : resolve(flags.data) });
}
