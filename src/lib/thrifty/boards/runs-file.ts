import * as v from 'valibot';
import type { RunRecord } from './run';

const FORMAT = 'thrifty-runs';
const VERSION = 1;

export function writeRunsFile(records: RunRecord[]): string {
  const runs = records.map(({ run, replay }) => ({ ...run, replay }));
  return JSON.stringify({ format: FORMAT, version: VERSION, runs }, null, 1);
}

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Body = v.object({ runs: v.array(v.object({ replay: v.string() })) });

/** The replays in a parsed runs file, or null when `data` is something else. */
export function replaysInRunsFile(data: unknown): string[] | null {
  if (!v.is(Header, data)) return null;
  if (data.version > VERSION) {
    throw new Error(`This file comes from a newer version of Thrifty (format ${data.version}).`);
  }
  if (!v.is(Body, data)) throw new Error('This file is damaged: a run in it has no replay.');
  return data.runs.map((run) => run.replay);
}
