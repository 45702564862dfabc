import { playerKey } from '$lib/core/names';
import { NO_PICTURES } from '$lib/event/events';
import type { Pictures } from '$lib/event/schema';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import type { DeviceLog, DeviceState, Self } from './device-log';
import { keyOf, type StoredEntry } from './entry';
import { isGeneral } from './kinds';
import { emptyState } from './log';

export const newDeviceState = (eventId: string, secret: string): DeviceState => ({
  ...emptyState(eventId),
  secret,
  peers: {},
  heardAt: {}
});

/** A record that is kept in memory, for merging files. */
export class MemoryLog implements DeviceLog {
  state: DeviceState;
  entries = new Map<string, StoredEntry>();
  records = new Map<string, RunRecord>();
  pictures = NO_PICTURES;

  constructor(
    eventId: string,
    readonly self: Self
  ) {
    this.state = newDeviceState(eventId, self.newId());
  }

  async range(writer: string, after: number, limit: number): Promise<StoredEntry[]> {
    const wanted = this.where((entry) => entry.writer === writer && entry.number > after);
    return wanted.sort((a, b) => a.number - b.number).slice(0, limit);
  }

  async about(ids: string[]): Promise<StoredEntry[]> {
    const wanted = new Set<string | undefined>(ids);
    return this.where(({ about }) => wanted.has(about));
  }

  async linkedTo(players: string[]): Promise<StoredEntry[]> {
    const wanted = new Set<string | undefined>(players);
    return this.where(({ player }) => wanted.has(player));
  }

  async general(): Promise<StoredEntry[]> {
    return this.where(isGeneral);
  }

  async putEntries(entries: StoredEntry[]): Promise<void> {
    for (const entry of entries) this.entries.set(keyOf(entry), entry);
  }

  async dropLog(writer: string): Promise<void> {
    for (const entry of await this.range(writer, 0, Infinity)) this.entries.delete(keyOf(entry));
  }

  async putRuns(records: RunRecord[]): Promise<void> {
    for (const record of records) this.records.set(record.run.id, record);
  }

  async runs(): Promise<Run[]> {
    return [...this.records.values()].map(({ run }) => run);
  }

  async runsNamed(name: string): Promise<Run[]> {
    const key = playerKey(name);
    return key ? (await this.runs()).filter((run) => playerKey(run.name) === key) : [];
  }

  async readPictures(): Promise<Pictures> {
    return this.pictures;
  }

  async putPictures(pictures: Pictures): Promise<void> {
    this.pictures = pictures;
  }

  private where(isWanted: (entry: StoredEntry) => boolean): StoredEntry[] {
    return [...this.entries.values()].filter(isWanted);
  }
}
