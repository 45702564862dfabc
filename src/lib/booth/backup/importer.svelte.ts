import { withBoothDatabase } from '$lib/booth/events/database';
import { listEvents, receiveEvent } from '$lib/booth/events/manage';
import { lock } from '$lib/booth/kiosk/lock.svelte';
import { tournament } from '$lib/booth/tournament/tournament.svelte';
import { AppError, problem, type Problem } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { deviceId } from '$lib/device/identity';
import { NO_EVENT } from '$lib/core/no-event';
import { storageProblem } from '$lib/device/storage-problem';
import { calendarOf, venue } from '$lib/event/venue.svelte';
import { importProgress } from '$lib/thrifty/ui/progress/progress-code';
import type { ImportResult, ImportMessage, ImportProgress } from './import';
import ImportWorker from './worker?worker';

async function recordDevices({ event, devices, madeAt }: ImportResult): Promise<void> {
  const eventId = event?.id ?? NO_EVENT;
  await withBoothDatabase(async (database) => {
    for (const [place, { id, name }] of devices.entries()) {
      if (id === deviceId()) continue;
      const known = await database.devices.get([eventId, id]);
      if (place === 0)
        await database.devices.put({
          eventId,
          id,
          name,
          receivedAt: Date.now(),
          madeAt: Math.max(madeAt ?? 0, known?.madeAt ?? 0)
        });
      else if (!known)
        await database.devices.put({ eventId, id, name, receivedAt: null, madeAt: null });
    }
  });
}

/** The runs are already in, so progress that cannot be read is only reported. */
function addProgress({ progress }: ImportResult): string {
  if (progress === undefined || !venue.policy.remembersPlayer) return '';
  try {
    return importProgress(progress);
  } catch (error) {
    return `The progress in this backup was left out. ${explain(error)}`;
  }
}

/** Brings a backup or an event pack in, off the page's thread. */
export class Importer {
  progress = $state.raw<ImportProgress | null>(null);
  outcome = $state.raw<
    (ImportResult & { isCurrent: boolean; isClosedTwice: boolean; progressNote: string }) | null
  >(null);
  failure = $state.raw<{ cause: Problem; changedNothing: boolean } | null>(null);
  private worker: Worker | undefined;

  /** `join` switches to the file's event. A device with none always does. */
  async start(file: Blob, join = false): Promise<void> {
    this.stop();
    this.progress = { checked: 0, total: 0 };
    let changedNothing = true;
    try {
      const imported = await this.runWorker(file, (await listEvents()).erasedIds);
      changedNothing = false;
      const { event } = imported;
      const ours = venue.event?.result;
      const theirs = event?.id === venue.eventId && event.result;
      const isClosedTwice = !!ours && !!theirs && ours.closedAt !== theirs.closedAt;
      const isCurrent = event ? await receiveEvent(event, join || !venue.event) : !venue.event;
      if (event) venue.stored.update({ isManaged: true });
      if (imported.tournament) tournament.adopt(event?.id ?? NO_EVENT, imported.tournament);
      await recordDevices(imported);
      this.stop();
      this.outcome = {
        ...imported,
        isCurrent,
        isClosedTwice,
        progressNote: addProgress(imported)
      };
    } catch (error) {
      this.stop();
      this.failure = { cause: storageProblem(error), changedNothing };
    }
  }

  /** Ending the worker also rolls back a commit that it has begun. */
  stop(): void {
    this.worker?.terminate();
    this.progress = this.outcome = this.failure = null;
  }

  private runWorker(file: Blob, erasedEventIds: string[]): Promise<ImportResult> {
    return new Promise((resolve, reject) => {
      if (!this.progress) return;
      const worker = (this.worker = new ImportWorker());
      worker.onerror = () => reject(new AppError(problem('import.notStarted')));
      worker.onmessage = ({ data }: MessageEvent<ImportMessage>) => {
        if ('progress' in data) this.progress = data.progress;
        else if ('imported' in data) resolve(data.imported);
        else reject(new AppError(data.failure));
      };
      worker.postMessage({ file, erasedEventIds, hasPin: lock.hasPin, calendar: calendarOf(null) });
    });
  }
}
