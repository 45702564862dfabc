import type { Calendar } from '$lib/core/calendar';
import type { Run } from '$lib/thrifty/boards/run';
import { isListed, playerOf, rankAll, rankPlayer, unranked } from '$lib/thrifty/boards/standings';
import type { Database } from './database';

/** Raise this when the keys change shape, and every device rebuilds its index. */
const INDEX_VERSION = 1;

/** Rebuilds the index unless it was made for this calendar. */
export async function ensureIndex(database: Database, calendar: Calendar): Promise<void> {
  const { runs, standings, meta } = database;
  const value = `${INDEX_VERSION} ${calendar.timeZone} ${calendar.dayStartsAt}`;
  if ((await meta.get('index'))?.value === value) return;
  await database.transaction('rw', runs, standings, meta, async () => {
    await standings.clear();
    await standings.bulkPut(rankAll(await runs.toArray(), calendar));
    await meta.put({ key: 'index', value });
  });
}

/** Brings the index in line with `changed` runs, which replaced the `former` ones. */
export async function updateIndex(
  database: Database,
  changed: Run[],
  former: Run[],
  calendar: Calendar
): Promise<void> {
  const { standings } = database;
  await standings.bulkDelete(former.map((run) => run.id));
  await standings.bulkPut(changed.filter(isListed).map((run) => unranked(run, calendar)));
  const players = new Map([...former, ...changed].map((run) => [playerOf(run), run]));
  await Promise.all(
    [...players].map(async ([player, scope]) => {
      const stored = await standings.where({ player }).toArray();
      const keysBefore = new Map(stored.map(({ id, keys }) => [id, keys.join()]));
      const moved = rankPlayer(scope, stored).filter(
        ({ id, keys }) => keys.join() !== keysBefore.get(id)
      );
      await standings.bulkPut(moved);
    })
  );
}
