import type { SelectQueryBuilder } from 'kysely';
import { NO_PICTURES } from '$lib/event/events';
import type { Pictures } from '$lib/event/schema';
import type { RunRecord } from '$lib/thrifty/boards/run';
import type { StoredEntry } from '$lib/thrifty/record/entry';
import { isGeneral } from '$lib/thrifty/record/kinds';
import type { Log, LogState } from '$lib/thrifty/record/log';
import type { Db, Tables } from '$hub/db/tables';
import { readEventWithPictures } from '$hub/events';
import type { RunTransaction } from '$hub/runs/transaction';
import { publishEvent, publishRun } from './publish';

const ROWS_PER_STATEMENT = 50;

type EntryQuery = SelectQueryBuilder<Tables, 'entries', { entry: string }>;

function chunksOf<Item>(items: Item[]): Item[][] {
  const count = Math.ceil(items.length / ROWS_PER_STATEMENT);
  return Array.from({ length: count }, (_, at) =>
    items.slice(at * ROWS_PER_STATEMENT, (at + 1) * ROWS_PER_STATEMENT)
  );
}

const entriesIn = async (query: EntryQuery): Promise<StoredEntry[]> =>
  (await query.execute()).map(({ entry }) => JSON.parse(entry));

export async function readLogState(db: Db, eventId: string): Promise<LogState | undefined> {
  const row = await db
    .selectFrom('logs')
    .select('state')
    .where('event_id', '=', eventId)
    .executeTakeFirst();
  return row && JSON.parse(row.state);
}

/** One event's record in the hub's database. The public boards follow from it. */
export class SqlLog implements Log {
  constructor(
    private readonly transaction: RunTransaction,
    readonly state: LogState
  ) {}

  private get entries(): EntryQuery {
    return this.transaction.db
      .selectFrom('entries')
      .select('entry')
      .where('event_id', '=', this.state.eventId);
  }

  range(writer: string, after: number, limit: number): Promise<StoredEntry[]> {
    const query = this.entries.where('writer', '=', writer).where('number', '>', after);
    return entriesIn(query.orderBy('number').limit(limit));
  }

  about(ids: string[]): Promise<StoredEntry[]> {
    return this.lookUp('about', ids);
  }

  linkedTo(players: string[]): Promise<StoredEntry[]> {
    return this.lookUp('player', players);
  }

  general(): Promise<StoredEntry[]> {
    return entriesIn(this.entries.where('general', '=', 1));
  }

  async putEntries(entries: StoredEntry[]): Promise<void> {
    const rows = entries.map((entry) => ({
      event_id: this.state.eventId,
      writer: entry.writer,
      number: entry.number,
      about: entry.about ?? '',
      player: entry.player ?? '',
      general: Number(isGeneral(entry)),
      entry: JSON.stringify(entry)
    }));
    for (const chunk of chunksOf(rows)) {
      await this.transaction.db
        .insertInto('entries')
        .values(chunk)
        .onConflict((conflict) =>
          conflict
            .columns(['event_id', 'writer', 'number'])
            .doUpdateSet(({ ref }) => ({ entry: ref('excluded.entry') }))
        )
        .execute();
    }
    this.transaction.hasChanged = true;
  }

  async putRuns(records: RunRecord[]): Promise<void> {
    // The event goes first, because its calendar says which day's board a run is on.
    await publishEvent(this.transaction, this.state.facts);
    for (const record of records) await publishRun(this.transaction, record);
  }

  async readPictures(): Promise<Pictures> {
    const event = await readEventWithPictures(this.transaction.db, this.state.eventId);
    return event?.pictures ?? NO_PICTURES;
  }

  async putPictures(pictures: Pictures): Promise<void> {
    await this.transaction.db
      .updateTable('events')
      .set({ pictures: JSON.stringify(pictures) })
      .where('id', '=', this.state.eventId)
      .execute();
    this.transaction.hasChanged = true;
  }

  async saveState(): Promise<void> {
    const row = { event_id: this.state.eventId, state: JSON.stringify(this.state) };
    await this.transaction.db
      .insertInto('logs')
      .values(row)
      .onConflict((conflict) => conflict.column('event_id').doUpdateSet(row))
      .execute();
  }

  private async lookUp(column: 'about' | 'player', ids: string[]): Promise<StoredEntry[]> {
    const found: StoredEntry[][] = [];
    for (const chunk of chunksOf(ids))
      found.push(await entriesIn(this.entries.where(column, 'in', chunk)));
    return found.flat();
  }
}
