import type { RunRecord } from '$lib/thrifty/boards/run';
import { Saver } from './saver.svelte';

/** A run is saved as it starts, if it uses an attempt, then as it ends, then with its name. */
function stageOf({ run, details }: RunRecord): number {
  if (run.isUnfinished) return -1;
  return Number(run.name !== '') + Number(details !== undefined);
}

export const runSaver = new Saver<RunRecord>({
  prefix: 'outbox.1.',
  keyOf: (record) => `${record.run.id}.${stageOf(record)}`,
  orderOf: (record) =>
    typeof record.run?.id === 'string' && record.run.revisions
      ? stageOf(record as RunRecord)
      : undefined,
  store: async (records) => (await import('./record')).storeRuns(records)
});

/** The latest state of a run that the database does not have yet. */
export const waitingRecord = (id: string): RunRecord | undefined =>
  runSaver.waiting.filter(({ run }) => run.id === id).at(-1);
