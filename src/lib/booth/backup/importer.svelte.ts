import { chooseEvent } from '$lib/booth/events/manage';
import { lock } from '$lib/booth/kiosk/lock.svelte';
import { AppError, problem, type Problem } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { storageSuffix } from '$lib/device/storage-name';
import { storageProblem } from '$lib/device/storage-problem';
import { venue } from '$lib/event/venue.svelte';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { selfNow } from '$lib/thrifty/runs/this-device';
import { whenUpgraded } from '$lib/thrifty/runs/upgrade';
import { importProgress } from '$lib/thrifty/ui/progress/progress-code';
import type { ImportJob, ImportMessage, ImportProgress, ImportResult } from './import';
import ImportWorker from './worker?worker';

export interface ImportOptions extends Pick<ImportJob, 'via' | 'isUnattended' | 'secret'> {
  /** Switches to the file's event. A device with none always does. */
  join?: boolean;
}

export interface ImportOutcome extends ImportResult {
  isCurrent: boolean;
  progressNote: string;
}

/** The runs are already in, so progress that cannot be read is only reported. */
function addProgress({ progress }: ImportResult): string {
  if (progress === undefined || !venue.policy.remembersPlayer) return '';
  try {
    return importProgress(progress);
  } catch (error) {
    return ['The progress in this backup was left out.', explain(error)].join(' ');
  }
}

/** Brings a backup, a hand-over or an event pack in, off the page's thread. */
export class Importer {
  progress = $state.raw<ImportProgress | null>(null);
  outcome = $state.raw<ImportOutcome | null>(null);
  failure = $state.raw<{ cause: Problem; changedNothing: boolean } | null>(null);
  private worker: Worker | undefined;
  private starts = 0;

  async start(file: Blob, { join = false, ...options }: ImportOptions): Promise<void> {
    this.stop();
    const start = this.starts;
    this.progress = { checked: 0, total: 0 };
    const joins = join || !venue.event;
    let changedNothing = true;
    try {
      await whenUpgraded();
      if (start !== this.starts) return;
      const { deviceId, name, now } = selfNow();
      const imported = await this.runWorker({
        ...options,
        file,
        self: { deviceId, name, now },
        hasPin: lock.hasPin,
        onlyEventId: options.via === 'codes' && !joins ? venue.eventId : undefined
      });
      changedNothing = false;
      // Its memory is freed before the admin reads the new runs.
      this.worker?.terminate();
      const { eventId, eventName } = imported;
      if (eventName !== null && (joins || eventId === venue.eventId)) await chooseEvent(eventId);
      else await record.refresh();
      this.stop();
      const isCurrent = eventId === venue.eventId;
      this.outcome = { ...imported, isCurrent, progressNote: addProgress(imported) };
    } catch (error) {
      this.stop();
      this.failure = { cause: storageProblem(error), changedNothing };
    }
  }

  /** Ending the worker also rolls back a commit that it has begun. */
  stop(): void {
    this.starts++;
    this.worker?.terminate();
    this.progress = this.outcome = this.failure = null;
  }

  private runWorker(job: ImportJob): Promise<ImportResult> {
    return new Promise((resolve, reject) => {
      const worker = (this.worker = new ImportWorker({ name: storageSuffix }));
      worker.onerror = () => reject(new AppError(problem('import.notStarted')));
      worker.onmessage = ({ data }: MessageEvent<ImportMessage>) => {
        if ('progress' in data) this.progress = data.progress;
        else if ('imported' in data) resolve(data.imported);
        else reject(new AppError(data.failure));
      };
      worker.postMessage(job);
    });
  }
}
