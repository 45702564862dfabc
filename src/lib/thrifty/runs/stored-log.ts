import { Dexie, type Collection, type WhereClause } from 'dexie';
import type { Calendar } from '$lib/core/calendar';
import { fail } from '$lib/core/errors/error';
import { playerKey } from '$lib/core/names';
import { deviceTimeZone } from '$lib/device/time-zone';
import { NO_PICTURES } from '$lib/event/events';
import type { Pictures } from '$lib/event/schema';
import { hasResult, type Run, type RunRecord } from '$lib/thrifty/boards/run';
import type { DeviceLog, Self } from '$lib/thrifty/record/device-log';
import { countAhead, type StoredEntry } from '$lib/thrifty/record/entry';
import { isGeneral } from '$lib/thrifty/record/kinds';
import { newDeviceState } from '$lib/thrifty/record/memory-log';
import type { EntryRow, StoredLog, Tables } from './database';
import { detailsOf, eraseDetails } from './details';
import { dropIndex, ensureIndex, updateIndex } from './standings-index';

/** One lookup costs about as much as reading this many entries in a row. */
const ENTRIES_PER_LOOKUP = 20;

const entriesIn = (rows: EntryRow[]): StoredEntry[] => rows.map(({ entry }) => entry);

const GAME_FIELDS = ['endedAt', 'score', 'isUnfinished', 'erased'] as const;

/** An edit leaves the replay as it is. */
const isSameGame = (run: Run, former?: Run): boolean =>
  GAME_FIELDS.every((field) => run[field] === former?.[field]);

/** One event's record in IndexedDB. */
export class IndexedLog implements DeviceLog {
  /** Hears of each run whose result is new here. */
  onResult?: (run: Run) => void;

  constructor(
    readonly tables: Tables,
    readonly state: StoredLog,
    readonly self: Self
  ) {}

  private rows(writer: string, after = 0, limit = Infinity): Collection<EntryRow> {
    const { eventId } = this.state;
    return this.tables.entries
      .where(':id')
      .between([eventId, writer, after], [eventId, writer, after + limit], false, true);
  }

  async range(writer: string, after: number, limit: number): Promise<StoredEntry[]> {
    return entriesIn(await this.rows(writer, after, limit).toArray());
  }

  about(ids: string[]): Promise<StoredEntry[]> {
    return this.lookUp('about', ids);
  }

  linkedTo(players: string[]): Promise<StoredEntry[]> {
    return this.lookUp('player', players);
  }

  async general(): Promise<StoredEntry[]> {
    return entriesIn(await this.tables.entries.where({ generalOf: this.state.eventId }).toArray());
  }

  async putEntries(entries: StoredEntry[]): Promise<void> {
    const { eventId } = this.state;
    await this.tables.entries.bulkPut(
      entries.map((entry) => ({ eventId, entry, ...(isGeneral(entry) && { generalOf: eventId }) }))
    );
  }

  async dropLog(writer: string): Promise<void> {
    await this.rows(writer).delete();
  }

  async putRuns(all: RunRecord[]): Promise<void> {
    if (all.length === 0) return;
    const { tables, calendar } = this;
    const { eventId } = this.state;
    await ensureIndex(tables, eventId, calendar);
    const stored = await tables.runs.bulkGet(all.map(({ run }) => run.id));
    // A file must not reach into another event by using one of its ids.
    const records = all.filter((_, at) => (stored[at]?.eventId ?? eventId) === eventId);
    const former = new Map(stored.flatMap((run) => (run ? [[run.id, run]] : [])));
    const runs = records.map(({ run }) => run);

    await tables.runs.bulkPut(runs.map((run) => ({ ...run, nameKey: playerKey(run.name) })));
    for (const run of runs.filter(hasResult))
      if (!former.has(run.id) || former.get(run.id)?.isUnfinished) this.onResult?.(run);
    const played = records.filter(({ run }) => !isSameGame(run, former.get(run.id)));
    await tables.replays.bulkPut(played.map(({ run, replay }) => ({ id: run.id, replay })));
    const erasedIds = runs.filter((run) => run.erased).map(({ id }) => id);
    await eraseDetails(tables, await detailsOf(tables, erasedIds));
    await updateIndex(tables, runs, former, calendar);
  }

  runs(): Promise<Run[]> {
    return this.tables.runs.where({ eventId: this.state.eventId }).toArray();
  }

  runsNamed(name: string): Promise<Run[]> {
    return runsNamedIn(this.tables, this.state.eventId, name);
  }

  readPictures(): Promise<Pictures> {
    return picturesOf(this.tables, this.state.eventId);
  }

  async putPictures(pictures: Pictures): Promise<void> {
    await this.tables.pictures.put({ eventId: this.state.eventId, ...pictures });
  }

  private get calendar(): Calendar {
    const { timeZone = deviceTimeZone(), dayStartsAt = 0 } = this.state.facts.event?.settings ?? {};
    return { timeZone, dayStartsAt };
  }

  private async lookUp(field: 'about' | 'player', ids: string[]): Promise<StoredEntry[]> {
    if (ids.length === 0) return [];
    const { eventId, heads } = this.state;
    const index = (): WhereClause<EntryRow, [string, string, number]> =>
      this.tables.entries.where(`[eventId+entry.${field}]`);
    if (ids.length * ENTRIES_PER_LOOKUP < countAhead(heads, {})) {
      const found = await Promise.all(ids.map((id) => index().equals([eventId, id]).toArray()));
      return entriesIn(found.flat());
    }
    const wanted = new Set<string | undefined>(ids);
    const rows = await index().between([eventId, Dexie.minKey], [eventId, Dexie.maxKey]).toArray();
    return entriesIn(rows).filter((entry) => wanted.has(entry[field]));
  }
}

async function runsNamedIn({ runs }: Tables, eventId: string, name: string): Promise<Run[]> {
  const nameKey = playerKey(name);
  return nameKey ? runs.where('[eventId+nameKey]').equals([eventId, nameKey]).toArray() : [];
}

async function picturesOf({ pictures }: Tables, eventId: string): Promise<Pictures> {
  const { revision, byName } = (await pictures.get(eventId)) ?? NO_PICTURES;
  return { revision, byName };
}

/** Opens an event's record for `work`, and stores what that did to its state. */
export async function withLog<T>(
  tables: Tables,
  eventId: string,
  self: Self,
  work: (log: IndexedLog) => Promise<T>
): Promise<T> {
  if (await tables.erasedEvents.get(eventId)) fail('import.eventErased');
  const state = (await tables.logs.get(eventId)) ?? newDeviceState(eventId, self.newId());
  const before = JSON.stringify(state);
  const result = await work(new IndexedLog(tables, state, self));
  // Writing wakes every screen and the sync, so only a change is written.
  if (JSON.stringify(state) !== before) await tables.logs.put(state);
  return result;
}

export async function deleteEvent(tables: Tables, eventId: string): Promise<void> {
  const ids = await tables.runs.where({ eventId }).primaryKeys();
  for (const table of [tables.runs, tables.replays, tables.details, tables.publications])
    await table.bulkDelete(ids);
  await tables.entries.where(':id').between([eventId], [eventId, Dexie.maxKey]).delete();
  await tables.logs.delete(eventId);
  await tables.pictures.delete(eventId);
  await dropIndex(tables, eventId);
  await tables.erasedEvents.put({ id: eventId });
}
