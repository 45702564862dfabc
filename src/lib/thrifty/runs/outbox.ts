import { localKeys, readLocal, removeLocal, writeLocal } from '$lib/device/local';
import { revisionOf, type RunRecord } from '$lib/thrifty/boards/run';

// localStorage commits before the page can be closed, so a run waits here until IndexedDB has it.
// One key for each revision of each run means that two windows never overwrite each other.
const PREFIX = 'outbox.1.';
const keyOf = ({ run }: RunRecord): string => `${PREFIX}${run.id}.${revisionOf(run)}`;

/** Whether the record will now survive a restart. */
export function addToOutbox(record: RunRecord): boolean {
  return writeLocal(keyOf(record), record);
}

export function removeFromOutbox(record: RunRecord): void {
  removeLocal(keyOf(record));
}

export function readOutbox(): RunRecord[] {
  return localKeys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => readLocal(key) as Partial<RunRecord> | undefined)
    .filter(
      (entry): entry is RunRecord => typeof entry?.run?.id === 'string' && !!entry.run.revisions
    )
    .sort((a, b) => revisionOf(a.run) - revisionOf(b.run));
}
