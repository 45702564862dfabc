import { createContext } from 'svelte';
import { fileName, writeBackup, type BackupOrPack } from '$lib/booth/backup/files';
import { withBoothDatabase, type KnownDevice, type Delivery } from '$lib/booth/events/database';
import { EventRuns } from '$lib/booth/events/event-runs.svelte';
import { deviceName } from '$lib/booth/events/this-device';
import { localTime, shownTime } from '$lib/core/calendar';
import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { deviceId } from '$lib/device/identity';
import { storageProblem } from '$lib/device/storage-problem';
import type { BoothEvent } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import { revisionOf, type Run } from '$lib/thrifty/boards/run';
import type { Game } from '$lib/thrifty/rules/game';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { runSaver } from '$lib/thrifty/runs/run-saver.svelte';
import { readRecords, readReplay } from '$lib/thrifty/runs/store';

export interface Confirmation {
  title: string;
  text: string;
  warnings?: string[];
  /** The name of the button that goes ahead. */
  action: string;
  proceed: () => unknown;
}

/** What the admin's tabs share: the event's runs, the other devices, and messages to the organiser. */
export class AdminState {
  readonly runs = new EventRuns();
  otherDevices = $state.raw<KnownDevice[]>([]);
  problem = $state('');
  confirmation = $state.raw<Confirmation | null>(null);
  watching = $state.raw<{ game: Game; name: string } | null>(null);
  private sent = $state.raw<Partial<Record<Delivery, Record<string, number>>> | null>(null);
  private refreshes = $state(0);

  readonly notBackedUp: Run[] = $derived(this.unsent('backedUp'));
  readonly notHandedOver: Run[] = $derived(this.unsent('handedOver'));

  constructor() {
    $effect(() => {
      void this.refreshes;
      const { eventId } = venue;
      withBoothDatabase(async ({ devices, sent }) => {
        this.otherDevices = await devices.where({ eventId }).toArray();
        const rows = await sent.where({ eventId }).toArray();
        this.sent = Object.fromEntries(rows.map(({ errand, revisions }) => [errand, revisions]));
      }).catch((error) => (this.problem = explain(storageProblem(error))));
    });
  }

  refresh(): void {
    this.refreshes++;
  }

  /** Runs something that the organiser asked for, and tells them if it fails. */
  readonly attempt = async (work: () => unknown): Promise<void> => {
    this.problem = '';
    try {
      await work();
    } catch (error) {
      const cause = explain(storageProblem(error));
      this.problem = error instanceof AppError ? cause : `${cause} That was not done.`;
    }
  };

  readonly deviceName = (id: string): string => deviceName(id, this.otherDevices);

  timeOf(time: number): string {
    return shownTime(time, venue.calendar.timeZone);
  }

  file(text: string, what: string, extension: 'json' | 'csv', event = venue.event): File {
    const name = fileName(
      event?.settings.name ?? '',
      what,
      localTime(Date.now(), venue.calendar.timeZone),
      extension
    );
    return new File([text], name, { type: extension === 'csv' ? 'text/csv' : 'application/json' });
  }

  /** `runs`, and any that storage has not taken yet, as the text of a backup. */
  async backupOf(
    runs: Run[],
    event: BoothEvent | null,
    forOrganiser = false,
    extras: Pick<BackupOrPack, 'progress' | 'tournament'> = {}
  ): Promise<string> {
    const devices = [deviceId(), ...this.otherDevices.map(({ id }) => id)].map((id) => ({
      id,
      name: this.deviceName(id)
    }));
    const records = [...(runs.length > 0 ? await readRecords(runs) : []), ...runSaver.waiting];
    return writeBackup({ madeAt: Date.now(), devices, event, ...extras }, records, forOrganiser);
  }

  async markSent(delivery: Delivery, runs: Run[]): Promise<void> {
    const revisions = {
      ...this.sent?.[delivery],
      ...Object.fromEntries(runs.map((run) => [run.id, revisionOf(run)]))
    };
    await this.storeSent(delivery, revisions);
  }

  forgetSent(delivery: Delivery): Promise<void> {
    return this.storeSent(delivery, {});
  }

  watch(run: Run, name: string): Promise<void> {
    return this.attempt(
      async () => (this.watching = { game: verifyReplay((await readReplay(run.id)) ?? ''), name })
    );
  }

  private async storeSent(delivery: Delivery, revisions: Record<string, number>): Promise<void> {
    await withBoothDatabase(({ sent }) =>
      sent.put({ eventId: venue.eventId, errand: delivery, revisions })
    );
    this.sent = { ...this.sent, [delivery]: revisions };
  }

  private unsent(delivery: Delivery): Run[] {
    const { sent } = this;
    return (
      (sent && this.runs.all?.filter((run) => sent[delivery]?.[run.id] !== revisionOf(run))) ?? []
    );
  }
}

export const [useAdmin, provideAdmin] = createContext<AdminState>();
