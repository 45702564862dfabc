import type { Calendar } from '$lib/core/calendar';
import { explain } from '$lib/core/errors/explain';
import { truncated } from '$lib/core/truncate';
import { fail, isProblem, type Problem } from '$lib/core/errors/error';
import { checkSize } from '$lib/core/stored-file';
import { isFromTheFuture, type RunRecord } from '$lib/thrifty/boards/run';
import { checkStoredRun } from '$lib/thrifty/boards/stored-run';
import { putRuns, type Merged } from '$lib/thrifty/runs/store';
import { readBackupOrPack, type BackupOrPack } from './files';

export interface ImportJob {
  file: Blob;
  erasedEventIds: string[];
  /** Contact details are taken only by a device that can lock them away. */
  hasPin: boolean;
  /** For runs outside any event. */
  calendar: Calendar;
}

export interface RefusedRun {
  /** From 1, in the file's order. */
  place: number;
  name: string;
  reason: string;
}

export interface ImportResult extends Merged, Omit<BackupOrPack, 'runs'> {
  total: number;
  refused: RefusedRun[];
  fromTheFuture: number;
}

export interface ImportProgress {
  checked: number;
  total: number;
}

export type ImportMessage =
  { progress: ImportProgress } | { imported: ImportResult } | { failure: Problem };

const PROGRESS_EVERY = 100;

/** Checks every run against its replay, then stores the good ones in a single commit. */
export async function importFile(
  { file, erasedEventIds, hasPin, calendar }: ImportJob,
  onProgress: (progress: ImportProgress) => void
): Promise<ImportResult> {
  checkSize(file.size);
  const { runs, ...contents } = readBackupOrPack(await file.text());
  if (contents.event && erasedEventIds.includes(contents.event.id)) fail('import.eventErased');

  const total = runs.length;
  const records: RunRecord[] = [];
  const refused: RefusedRun[] = [];
  runs.forEach((entry, at) => {
    if (at % PROGRESS_EVERY === 0) onProgress({ checked: at, total });
    const checked = checkStoredRun(entry);
    if (!isProblem(checked) && !erasedEventIds.includes(checked.run.eventId))
      return records.push(checked);
    const { name } = (entry ?? {}) as { name?: unknown };
    const reason = isProblem(checked) ? explain(checked) : 'Its event was erased on this device.';
    refused.push({
      place: at + 1,
      name: typeof name === 'string' ? truncated(name, 40) : '',
      reason
    });
  });
  onProgress({ checked: total, total });
  if (!hasPin && records.some(({ details }) => details)) fail('import.needsPin');

  const { timeZone, dayStartsAt } = contents.event?.settings ?? calendar;
  const merged = await putRuns(records, { timeZone, dayStartsAt });
  const fromTheFuture = records.filter(({ run }) => isFromTheFuture(run, Date.now())).length;
  return { ...contents, ...merged, total, refused, fromTheFuture };
}
