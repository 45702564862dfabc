// Reads what has been worked out from the record: runs, replays and boards.
import { listOf, type Board, type BoardQuery } from '$lib/thrifty/boards/board';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import { bestFirst, listName, scoreOrder, type Scope } from '$lib/thrifty/boards/standings';
import type { RunDetails } from '$lib/thrifty/record/files';
import { inTransaction, withDatabase, type Database } from './database';
import { countAhead, ensureIndex, isIndexed } from './standings-index';

/** While a browser hands over what was read, it holds several copies of it. */
export const RUNS_PER_READ = 5000;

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
    const { eventId } = query.scope;
    if (!(await isIndexed(database, eventId, query.calendar)))
      await inTransaction((tables) => ensureIndex(tables, eventId, query.calendar));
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

/** Each run is read with its own copy of every text, though most have the same few. */
function textSharer(): (run: Run) => Run {
  const texts = new Map<string, string>();
  return (run) => {
    const fields = run as unknown as Record<string, unknown>;
    for (const [field, text] of Object.entries(fields)) {
      if (typeof text !== 'string' || field === 'id') continue;
      if (!texts.has(text)) texts.set(text, text);
      fields[field] = texts.get(text);
    }
    return run;
  };
}

/** Every run of an event, erased ones included. */
export function readEventRuns(eventId: string): Promise<Run[]> {
  return withDatabase((database) =>
    database.transaction('r', database.runs, async () => {
      const { runs } = database;
      const share = textSharer();
      const all = await runs.where({ eventId }).limit(RUNS_PER_READ).toArray();
      // An index cannot be read on from a row, but it lists an event's rows in the table's order.
      for (let part = all; part.length === RUNS_PER_READ;) {
        const after = part[RUNS_PER_READ - 1].id;
        part = await runs.where('id').above(after).limit(RUNS_PER_READ).toArray();
        for (const run of part) if (run.eventId === eventId) all.push(share(run));
      }
      return all;
    })
  );
}

export async function readRecords(runs: Run[]): Promise<RunRecord[]> {
  const rows = await withDatabase(({ replays }) => replays.bulkGet(runs.map(({ id }) => id)));
  return runs.map((run, at) => ({ run, replay: rows[at]?.replay ?? '' }));
}

export async function readDetails(): Promise<Map<string, RunDetails>> {
  const rows = await withDatabase(({ details }) => details.toArray());
  return new Map(rows.map((row) => [row.id, row]));
}
