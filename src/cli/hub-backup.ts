import { constants } from 'node:os';
import { resolve } from 'node:path';
import { backUp } from '$hub/backup/back-up';
import { restore } from '$hub/backup/restore';

const databaseUrl = process.env.DATABASE_URL;
const nameOfDatabase = (data: string): string => (databaseUrl ? 'PostgreSQL' : resolve(data));

function datedName(): string {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  return `thrifty-hub-${time}.sqlite.gz`;
}

/** A signal would end the process without deleting its temporary files. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

export async function backUpHub(data: string, file = datedName()): Promise<void> {
  exitOnSignals();
  await backUp({ data, databaseUrl }, file);
  console.log(`Backed up the hub in ${nameOfDatabase(data)} to ${file}.`);
}

export async function restoreHub(data: string, file: string): Promise<void> {
  exitOnSignals();
  await restore({ data, databaseUrl }, file);
  console.log(`Restored ${file} to ${nameOfDatabase(data)}. You can start the hub now.`);
  console.log(
    'The tokens in the backup work again. If you have since revoked a device or replaced the organiser token, do that again.'
  );
}
