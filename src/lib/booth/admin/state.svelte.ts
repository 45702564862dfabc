/* eslint-disable svelte/no-navigation-without-resolve -- Only the fragment changes, which has no base path. */
import { createContext, untrack } from 'svelte';
import { pushState, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { countNotBackedUp } from '$lib/booth/backup/export';
import { shownDevice } from '$lib/booth/device-name';
import { EventRuns } from '$lib/thrifty/runs/event-runs.svelte';
import { changeBrand, changeSettings } from '$lib/booth/events/manage';
import { localTime } from '$lib/core/calendar';
import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { plural } from '$lib/core/format';
import { deviceId } from '$lib/device/device-id';
import { storageProblem } from '$lib/device/storage-problem';
import type { SettingChanges } from '$lib/event/events';
import type { Brand } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import type { Run } from '$lib/thrifty/boards/run';
import { unnamedDevice } from '$lib/thrifty/record/derive-devices';
import { fileName } from '$lib/thrifty/record/files';
import type { Game } from '$lib/thrifty/rules/game';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { inRecord } from '$lib/thrifty/runs/record';
import { readReplay } from '$lib/thrifty/runs/store';
import type { IndexedLog } from '$lib/thrifty/runs/stored-log';
import { thisDevice } from '$lib/thrifty/runs/this-device';
import { adoptRuns } from '$lib/thrifty/runs/upgrade';
import { hashOf, placeIn, type Place, type Section } from './places';
import { guide } from './setup/guide';
import { timeText } from './zones';

const FILE_TYPES = {
  json: 'application/json',
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
};

export interface Confirmation {
  title: string;
  text: string;
  warnings?: string[];
  /** The name of the button that goes ahead. */
  action: string;
  proceed: () => unknown;
}

const visitorsPhone = (): string => /* @wc-include */ 'Visitor’s phone';

function failureText(error: unknown): string {
  const cause = explain(storageProblem(error));
  return error instanceof AppError ? cause : [cause, 'That was not done.'].join(' ');
}

/** What the admin's sections share: where the organiser is, the event's runs, and messages to the organiser. */
export class AdminState {
  readonly runs = new EventRuns();
  /** Null until it is known which section matters now. */
  place = $state.raw<Place | null>(placeIn(location.hash));
  problem = $state('');
  confirmation = $state.raw<Confirmation | null>(null);
  watching = $state.raw<{ game: Game; name: string } | null>(null);
  private notBackedUp = $state(0);

  constructor() {
    $effect(() => {
      void [commits.count, venue.eventId];
      let isCurrent = true;
      // A record that cannot be read is reported by `runs`.
      untrack(() => inRecord(countNotBackedUp)).then(
        (count) => isCurrent && (this.notBackedUp = count),
        () => undefined
      );
      return () => (isCurrent = false);
    });
    $effect(() => {
      const hasOldRuns = this.runs.all?.some((run) => !('nameKey' in run));
      if (hasOldRuns) untrack(() => inRecord(adoptRuns)).catch(console.warn);
    });
  }

  /** What would be lost with this device. Empty if nothing would. */
  get backupWarning(): string {
    const runs = this.notBackedUp;
    return runs > 0
      ? plural(runs, [
          'Not backed up from this device yet: # run.',
          'Not backed up from this device yet: # runs.'
        ])
      : '';
  }

  /** Whether anyone may have played in this event, here or on a device that has not handed over yet. */
  get mayHaveRuns(): boolean {
    const { facts } = record.state ?? {};
    if (!facts || !this.runs.all || facts.hasInvited || facts.devices.length > 1) return true;
    return this.runs.all.some((run) => !run.erased && run.venue === 'booth');
  }

  /** Shows a section. An unfinished set-up opens where it was left. */
  go(section: Section): void {
    this.place = { section, step: section === 'setup' ? guide.step : undefined };
    this.problem = '';
    replaceState(hashOf(this.place), page.state);
    scrollTo(0, 0);
  }

  /** Shows a place from which Back returns to this one. */
  goOn(place: Place): void {
    if (this.place) replaceState(hashOf(this.place), page.state);
    pushState(hashOf(place), {});
    this.place = place;
    this.problem = '';
  }

  readonly saveSettings = (changes: SettingChanges['settings']): Promise<void> =>
    this.attempt(() => changeSettings(changes));

  readonly saveBrand = (changes: Partial<Brand>): Promise<void> =>
    this.attempt(() => changeBrand(changes));

  /** Runs something that the organiser asked for, and tells them if it fails. */
  readonly attempt = async (work: () => unknown): Promise<void> => {
    this.problem = '';
    try {
      await work();
    } catch (error) {
      this.problem = failureText(error);
    }
  };

  /** Changes the event's record, wholly or not at all. */
  readonly change = (work: (log: IndexedLog) => Promise<unknown>): Promise<void> =>
    this.attempt(() => inRecord(work).then(() => record.refresh()));

  /** By the id that its runs carry. */
  readonly deviceName = (id: string): string => {
    if (!id) return visitorsPhone();
    const known = record.state?.facts.devices.find((device) => device.deviceId === id)?.name;
    return (
      (id === deviceId() && thisDevice.current.name) || shownDevice(known ?? unnamedDevice(id))
    );
  };

  timeOf(time: number): string {
    return timeText(time, venue.calendar.timeZone);
  }

  file(
    content: BlobPart,
    what: string,
    extension: keyof typeof FILE_TYPES,
    eventName = venue.event?.settings.name ?? ''
  ): File {
    const name = fileName(
      eventName,
      what,
      localTime(Date.now(), venue.calendar.timeZone),
      extension
    );
    return new File([content], name, { type: FILE_TYPES[extension] });
  }

  watch(run: Run, name: string): Promise<void> {
    return this.attempt(
      async () => (this.watching = { game: verifyReplay((await readReplay(run.id)) ?? ''), name })
    );
  }
}

export const [useAdmin, provideAdmin] = createContext<AdminState>();
