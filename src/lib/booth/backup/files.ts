import * as v from 'valibot';
import type { Tournament } from '$lib/booth/tournament/bracket';
import { StoredTournament } from '$lib/booth/tournament/stored';
import { fail } from '$lib/core/errors/error';
import { damagedAt, readStoredFile, writeStoredFile } from '$lib/core/stored-file';
import { parseEvent, type BoothEvent } from '$lib/event/schema';
import { toStoredRun, type RunRecord } from '$lib/thrifty/boards/run';
import { NEWEST_VERSION } from '$lib/thrifty/rules/setup';

const Device = v.object({
  id: v.pipe(v.string(), v.maxLength(64)),
  name: v.pipe(v.string(), v.maxLength(40))
});
const Backup = v.object({
  madeAt: v.optional(v.number()),
  /** The device that made it comes first. */
  devices: v.optional(v.pipe(v.array(Device), v.maxLength(1000)), []),
  event: v.unknown(),
  runs: v.array(v.unknown()),
  progress: v.optional(v.unknown()),
  tournament: v.optional(StoredTournament)
});

export interface BackupOrPack {
  /** A pack sets an event up; a backup also brings runs. */
  isPack: boolean;
  event: BoothEvent | null;
  madeAt?: number;
  devices: v.InferOutput<typeof Device>[];
  /** Not checked yet. */
  runs: unknown[];
  progress?: unknown;
  tournament?: Tournament;
}

export function writeBackup(
  about: Omit<BackupOrPack, 'isPack' | 'runs'>,
  records: RunRecord[],
  forOrganiser = false
): string {
  return writeStoredFile('thrifty-backup', {
    private: forOrganiser
      ? 'For the organiser only: this file holds contact details and age groups.'
      : undefined,
    ...about,
    runs: records.map((record) => toStoredRun(record, forOrganiser))
  });
}

export const writeEventPack = (event: BoothEvent): string =>
  writeStoredFile('thrifty-event', { event });

function checkedEvent(data: unknown): BoothEvent {
  const event = parseEvent(data);
  if (typeof event === 'string') throw damagedAt(event);
  if ((event.settings.rulesVersion ?? 1) > NEWEST_VERSION) fail('file.newer');
  return event;
}

/** Reads a backup or an event pack. */
export function readBackupOrPack(text: string): BackupOrPack {
  if (/^Th[\w-]{12}/.test(text)) fail('import.isRun');
  const data: { format: string; event?: unknown } = readStoredFile(text);
  if (data.format === 'thrifty-progress') fail('import.isProgress');
  if (data.format === 'thrifty-savings') fail('import.isSavings');
  if (data.format === 'thrifty-event')
    return { isPack: true, event: checkedEvent(data.event), devices: [], runs: [] };
  const parsed = v.safeParse(Backup, data, { abortEarly: true });
  if (!parsed.success) throw damagedAt(v.getDotPath(parsed.issues[0]));
  const { event, ...rest } = parsed.output;
  return { ...rest, isPack: false, event: event === null ? null : checkedEvent(event) };
}

export const readEventPack = (text: string): BoothEvent =>
  checkedEvent(readBackupOrPack(text).event);

/** A name that every file system takes, such as `thrifty-winter-fair-backup-2026-12-25-1730.json`. */
export function fileName(
  eventName: string,
  what: string,
  localTime: string,
  extension: string
): string {
  const stamp = localTime.replace('T', '-').replace(':', '');
  const words = `thrifty ${eventName} ${what}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${words.join('-')}-${stamp}.${extension}`;
}
