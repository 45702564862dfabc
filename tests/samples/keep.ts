import { existsSync, writeFileSync } from 'node:fs';
import { dumpDatabase } from '../support/raw-database';

/** A sample that is there already has been released, and stays as it is. */
export function keepSample(name, json) {
  const path = `tests/stored/${name}.json`;
  if (!existsSync(path)) writeFileSync(path, `${json}\n`);
}

/** Dexie asks IndexedDB for ten times its own version. */
export async function keepDatabase(page, name, perVersion = 10) {
  const json = await page.evaluate(dumpDatabase, name);
  keepSample(`database-${name}-v${JSON.parse(json).version / perVersion}`, json);
}
