// Hubs, folders and databases that last until the end of one Vitest test.
import { rmSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { newDatabase, newFolder, spawnHub } from './hub';
import { botRecord } from './records';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export function folder() {
  const data = newFolder();
  onTestFinished(() => rmSync(data, { recursive: true }));
  return data;
}

export async function started(options) {
  const hub = await spawnHub(options);
  onTestFinished(() => hub.stop());
  return hub;
}

export async function postgresDatabase() {
  const database = await newDatabase();
  onTestFinished(() => database.drop());
  return database;
}

let seed = 0;

export function postRun(hub, name) {
  const { replay } = botRecord('still', ++seed);
  return hub.call('POST', 'api/runs', { id: `run${seed}`, name, replay });
}

export const namesOn = async (hub) =>
  (await hub.call('GET', 'api/board')).rows.map(({ name }) => name).sort();
