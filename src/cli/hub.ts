import { resolve } from 'node:path';
import { MIN_TOKEN_LENGTH } from '$hub/access';
import { createHub, type HubOptions } from '$hub/hub';
import { logToStdout as log } from '$hub/log';
import { builtSite, listen, type Address } from './listen';

const USUAL_PORT = 4174;

export async function runHub(flags: Address & Omit<HubOptions, 'site'>): Promise<void> {
  const { DATABASE_URL: databaseUrl, THRIFTY_TOKEN: token } = process.env;
  if (token && token.length < MIN_TOKEN_LENGTH)
    throw new Error(`THRIFTY_TOKEN must have at least ${MIN_TOKEN_LENGTH} characters.`);
  const hub = await createHub({
    ...flags,
    site: builtSite(),
    databaseUrl,
    token: token || undefined
  });
  // Printed before listening can fail, because it is shown only this once.
  if (hub.newToken)
    console.log(
      `Organiser token: ${hub.newToken}\nKeep it: it is not shown again. --new-token replaces it.`
    );

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      log('stopping', { signal });
      await hub.close();
      log('stopped');
      process.exit();
    });
  }
  await listen(hub.server, flags, USUAL_PORT);
  log('started', { database: databaseUrl ? 'PostgreSQL' : resolve(flags.data) });
}
