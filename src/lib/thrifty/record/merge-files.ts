import { localTime } from '$lib/core/calendar';
import { MAIN_PRIZE } from '$lib/event/prizes';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { merge } from './bundle';
import type { Self } from './device-log';
import type { Draft } from './entry';
import { checkEventFile, type EventFile, type RefusedRun } from './files';
import { draft } from './kinds';
import { append } from './log';
import { MemoryLog } from './memory-log';
import { draftsFor, hashedId } from './old-data';

export interface MergedEvent {
  log: MemoryLog;
  /** The writers whose own files were among those merged. */
  senders: Set<string>;
  refused: RefusedRun[];
}

/** A backup of version 1 stands in for its device's log. Made after the hours, it is a finish. */
function standIn({ state }: MemoryLog, { devices: [maker], madeAt }: EventFile): Draft[] {
  const prize = prizesAt(state.facts.event?.settings).find(({ id }) => id === MAIN_PRIZE);
  const drafts = [draft('device', { deviceId: maker.id, name: maker.name })];
  if (!prize?.until || !madeAt || localTime(madeAt, prize.timeZone) < prize.until) return drafts;
  const { until, timeZone } = prize;
  return [...drafts, draft('finish', { prize: prize.id, hours: { until, timeZone } })];
}

/** Merges backups of any version, as a device would, but without being a device of their events. */
export async function mergeFiles(files: EventFile[], self: Self): Promise<MergedEvent[]> {
  const events = new Map<string, MergedEvent>();
  function eventOf(id: string): MergedEvent {
    if (!events.has(id))
      events.set(id, { log: new MemoryLog(id, self), senders: new Set(), refused: [] });
    return events.get(id) as MergedEvent;
  }

  for (const file of files) {
    const { log, senders, refused } = eventOf(file.eventId);
    const checked = checkEventFile(file, log.state.heads);
    refused.push(...checked.refused);
    if (checked.bundle) {
      await merge(log, checked.bundle);
      senders.add(checked.bundle.from);
    }
    for (const [id, old] of checked.old) {
      const target = eventOf(id).log;
      await append(target, 'files', await draftsFor(target, old), self.now);
    }
  }

  for (const file of files.filter(({ bundle, devices }) => !bundle && devices[0]?.id)) {
    const { log, senders } = eventOf(file.eventId);
    const writer = hashedId(file.devices[0].id);
    const hasUpdated = log.state.facts.devices.some(
      ({ id, deviceId }) => deviceId === file.devices[0].id && id !== deviceId && id !== writer
    );
    if (hasUpdated) continue;
    await append(log, writer, standIn(log, file), self.now);
    senders.add(writer);
  }
  return [...events.values()];
}
