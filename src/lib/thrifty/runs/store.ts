import type { Calendar } from '$lib/core/calendar';
import { canonical } from '$lib/core/canonical';
import { listOf, type Board, type BoardQuery } from '$lib/thrifty/boards/board';
import { mergeRecords } from '$lib/thrifty/boards/merge';
import type { PrivateDetails, Run, RunRecord } from '$lib/thrifty/boards/run';
import {
  bestFirst,
  listName,
  namedPlayer,
  scoreOrder,
  type Scope
} from '$lib/thrifty/boards/standings';
import { withDatabase, type Database } from './database';
import { countAhead, dropIndex, ensureIndex, indexCalendar, updateIndex } from './standings-index';

export { disconnect, onCommit } from './database';

export interface Merged {
  added: number;
  updated: number;
}

async function recordsOf(database: Database, runs: Run[]): Promise<RunRecord[]> {
  const ids = runs.map(({ id }) => id);
  const [replays, details] = await Promise.all([
    database.replays.bulkGet(ids),
    database.details.bulkGet(ids)
  ]);
  return runs.map((run, at) => {
    const record = { run, replay: replays[at]?.replay ?? '' };
    if (!details[at]) return record;
    const { contact, consent, ageGroup } = details[at];
    return { ...record, details: { contact, consent, ageGroup } };
  });
}

/** Merges runs into the database in one commit. Doing it again changes nothing. */
export function putRuns(records: RunRecord[], calendar: Calendar): Promise<Merged> {
  return withDatabase((database) =>
    database.transaction('rw', database.tables, async () => {
      const stored = await database.runs.bulkGet([...new Set(records.map(({ run }) => run.id))]);
      const known = await recordsOf(
        database,
        stored.filter((run) => run !== undefined)
      );
      const former = new Map(known.map((record) => [record.run.id, record]));
      const merged = new Map(former);
      for (const record of records) {
        const other = merged.get(record.run.id);
        merged.set(record.run.id, other ? mergeRecords(other, record) : record);
      }
      const changed = [...merged.values()].filter(
        (record) =>
          !former.has(record.run.id) || canonical(record) !== canonical(former.get(record.run.id))
      );
      const runs = changed.map(({ run }) => run);
      const replaced = runs.flatMap(({ id }) => former.get(id)?.run ?? []);

      const calendars: Record<string, Calendar> = {};
      for (const eventId of new Set(runs.map((run) => run.eventId))) {
        calendars[eventId] = await indexCalendar(database, eventId, calendar);
      }
      await database.runs.bulkPut(runs);
      await database.replays.bulkPut(changed.map(({ run, replay }) => ({ id: run.id, replay })));
      await database.details.bulkPut(
        changed.flatMap(({ run, details }) => (details ? { id: run.id, ...details } : []))
      );
      await database.details.bulkDelete(runs.filter((run) => run.erased).map(({ id }) => id));
      await updateIndex(database, runs, replaced, (run) => calendars[run.eventId]);
      return { added: runs.length - replaced.length, updated: replaced.length };
    })
  );
}

async function ownLine(database: Database, list: string, runId: string): Promise<Board['own']> {
  const { runs, standings } = database;
  const player = (await standings.get(runId))?.player;
  const lines = player ? await standings.where({ player }).toArray() : [];
  const [best] = lines
    .filter(({ keys }) => keys.some((key) => key.startsWith(list)))
    .sort(bestFirst);
  if (!best) return null;

  const [aboveId] = await standings
    .where('keys')
    .between(list, list + best.order)
    .reverse()
    .limit(1)
    .primaryKeys();
  const [run, above] = (await runs.bulkGet([best.id, aboveId ?? ''])) as [Run, Run?];
  const place = (await countAhead(database, list, best.order)) + 1;
  return { place, run, gap: above ? Math.abs(above.score - run.score) : null };
}

export function readBoard(query: BoardQuery): Promise<Board> {
  const list = listOf(query);
  return withDatabase(async (database) => {
    const { runs, standings, tallies } = database;
    await ensureIndex(database, query.scope.eventId, query.calendar);
    return database.transaction('r', runs, standings, tallies, async () => {
      const ids = await standings.where('keys').startsWith(list).limit(query.limit).primaryKeys();
      return {
        rows: ((await runs.bulkGet(ids)) as Run[]).map((run, at) => ({ place: at + 1, run })),
        own: query.ownRunId ? await ownLine(database, list, query.ownRunId) : null
      };
    });
  });
}

/** The scopes of an event in which any run is listed. */
export function readScopes(eventId: string): Promise<Scope[]> {
  return withDatabase(async ({ tallies }) => {
    const lists = await tallies.where('list').startsWith(`${eventId}|`).primaryKeys();
    const found = await tallies.bulkGet(lists.filter((list) => list.endsWith('|all|runs|')));
    return found.flatMap((tally) => {
      if (!tally || !Object.values(tally.counts).some(Boolean)) return [];
      const [, ruleset, origin] = tally.list.split('|');
      return { eventId, ruleset, origin: origin as Scope['origin'] };
    });
  });
}

export function readRunsScoring(scope: Scope, score: number): Promise<Run[]> {
  const start = listName(scope, 'all', '', true) + scoreOrder(scope.ruleset, score);
  return withDatabase(
    async ({ runs, standings }) =>
      (await runs.bulkGet(await standings.where('keys').startsWith(start).primaryKeys())) as Run[]
  );
}

export function readRun(id: string): Promise<Run | undefined> {
  return withDatabase(({ runs }) => runs.get(id));
}

/** Reads every run of every event to find them. */
export function readRunsWhere(isWanted: (run: Run) => boolean): Promise<Run[]> {
  return withDatabase(async ({ runs }) => (await runs.toArray()).filter(isWanted));
}

export function readReplay(id: string): Promise<string | undefined> {
  return withDatabase(async ({ replays }) => (await replays.get(id))?.replay);
}

/** The runs on a scope's boards under one name. */
export function runsNamed(scope: Scope, name: string): Promise<Run[]> {
  const player = namedPlayer(scope, name);
  return withDatabase(
    async ({ runs, standings }) =>
      (await runs.bulkGet(await standings.where({ player }).primaryKeys())) as Run[]
  );
}

/** Every run of an event, erased ones included. */
export function readEventRuns(eventId: string): Promise<Run[]> {
  return withDatabase(({ runs }) => runs.where({ eventId }).toArray());
}

export function readRecords(runs: Run[]): Promise<RunRecord[]> {
  return withDatabase((database) => recordsOf(database, runs));
}

export async function readDetails(): Promise<Map<string, PrivateDetails>> {
  const rows = await withDatabase(({ details }) => details.toArray());
  return new Map(rows.map((row) => [row.id, row]));
}

export function deleteEventRuns(eventId: string): Promise<void> {
  return withDatabase((database) =>
    database.transaction('rw', database.tables, async () => {
      const ids = await database.runs.where({ eventId }).primaryKeys();
      for (const table of [database.runs, database.replays, database.details])
        await table.bulkDelete(ids);
      await dropIndex(database, eventId);
    })
  );
}
