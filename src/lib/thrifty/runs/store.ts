import type { Calendar } from '$lib/core/calendar';
import { listOf, type Board, type BoardQuery } from '$lib/thrifty/boards/board';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import { namedPlayer, type Scope } from '$lib/thrifty/boards/standings';
import { withDatabase, type Database } from './database';
import { ensureIndex, updateIndex } from './standings-index';

export { disconnect, onCommit } from './database';

/** Stores runs in one commit. A copy with no higher revision than the stored one changes nothing. */
export function putRuns(records: RunRecord[], calendar: Calendar): Promise<void> {
  return withDatabase((database) =>
    database.transaction('rw', database.tables, async () => {
      await ensureIndex(database, calendar);
      const stored = await database.runs.bulkGet(records.map(({ run }) => run.id));
      const former = new Map(stored.flatMap((run) => (run ? [[run.id, run]] : [])));
      const newest = new Map<string, RunRecord>();
      for (const record of records) {
        const rival = newest.get(record.run.id)?.run ?? former.get(record.run.id);
        if (!rival || record.run.revision > rival.revision) newest.set(record.run.id, record);
      }
      const changed = [...newest.values()];
      const runs = changed.map(({ run }) => run);
      await database.runs.bulkPut(runs);
      await database.replays.bulkPut(changed.map(({ run, replay }) => ({ id: run.id, replay })));
      await updateIndex(
        database,
        runs,
        runs.flatMap(({ id }) => former.get(id) ?? []),
        calendar
      );
    })
  );
}

async function ownLine(
  { runs, standings }: Database,
  list: string,
  runId: string
): Promise<Board['own']> {
  const player = (await standings.get(runId))?.player;
  const lines = player ? await standings.where({ player }).toArray() : [];
  const [best] = lines
    .filter(({ keys }) => keys.some((key) => key.startsWith(list)))
    .sort((a, b) => (a.order < b.order ? -1 : 1));
  if (!best) return null;

  const better = standings.where('keys').between(list, list + best.order);
  const [ahead, [aboveId]] = await Promise.all([
    better.count(),
    better.clone().reverse().limit(1).primaryKeys()
  ]);
  const [run, above] = (await runs.bulkGet([best.id, aboveId ?? ''])) as [Run, Run?];
  return { place: ahead + 1, run, gap: above ? above.score - run.score : null };
}

export function readBoard(query: BoardQuery): Promise<Board> {
  const list = listOf(query);
  return withDatabase(async (database) => {
    await ensureIndex(database, query.calendar);
    return database.transaction('r', database.runs, database.standings, async () => {
      const ids = await database.standings
        .where('keys')
        .startsWith(list)
        .limit(query.limit)
        .primaryKeys();
      const runs = (await database.runs.bulkGet(ids)) as Run[];
      return {
        rows: runs.map((run, at) => ({ place: at + 1, run })),
        own: query.ownRunId ? await ownLine(database, list, query.ownRunId) : null
      };
    });
  });
}

export function readReplay(id: string): Promise<string | undefined> {
  return withDatabase(async ({ replays }) => (await replays.get(id))?.replay);
}

export function isNameTaken(scope: Scope, name: string): Promise<boolean> {
  const player = namedPlayer(scope, name);
  return withDatabase(async ({ standings }) => (await standings.where({ player }).count()) > 0);
}
