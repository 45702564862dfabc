import { dayOf, type Calendar } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { NO_EVENT } from '$lib/core/no-event';
import type { Run } from '$lib/thrifty/boards/run';
import { bucketOf, isListed, PERIODS, type Period } from '$lib/thrifty/boards/standings';
import type { BoardEntry, Db } from '$hub/db/tables';
import { UTC } from '$hub/events';
import { meritOf, rulesetById } from '$lib/thrifty/rules/ruleset';

export interface BoardKey {
  /** The world board has none. */
  eventId?: string;
  isBoothOnly: boolean;
  ruleset: string;
  period: Period;
  day: string;
}

export const boardIdOf = ({ eventId = '', isBoothOnly, ruleset, period, day }: BoardKey): string =>
  `${eventId}|${isBoothOnly ? 'booth' : ''}|${ruleset}|${bucketOf(period, day)}`;

/** Runs with the same name belong to one player. Each guest counts as a different player. */
export const playerOf = ({ name, id }: Run): string =>
  playerKey(name) ? `name:${playerKey(name)}` : `guest:${id}`;

/** One entry for each board that a run belongs on. */
export function boardEntriesOf(run: Run, calendar: Calendar): BoardEntry[] {
  if (!isListed(run) || run.origin !== 'fresh') return [];
  const { eventId, ruleset, endedAt, score } = run;
  const scopes: Pick<BoardKey, 'eventId' | 'isBoothOnly' | 'day'>[] = [
    { isBoothOnly: false, day: dayOf(endedAt, UTC) }
  ];
  if (eventId !== NO_EVENT) {
    const day = dayOf(endedAt, calendar);
    scopes.push({ eventId, day, isBoothOnly: false });
    if (run.venue === 'booth') scopes.push({ eventId, day, isBoothOnly: true });
  }
  const entry = {
    player: playerOf(run),
    rank: -meritOf(rulesetById(ruleset), score),
    ended_at: endedAt,
    run_id: run.id
  };
  return scopes.flatMap((scope) =>
    PERIODS.map((period) => ({ ...entry, list: boardIdOf({ ...scope, ruleset, period }) }))
  );
}

/** Stores one run's entries wherever they beat the player's best. Ties go to the earlier run. */
export async function addEntries(db: Db, entries: BoardEntry[]): Promise<void> {
  if (entries.length === 0) return;
  await db
    .insertInto('bests')
    .values(entries)
    .onConflict((conflict) =>
      conflict
        .columns(['list', 'player'])
        .doUpdateSet(({ ref }) => ({
          rank: ref('excluded.rank'),
          ended_at: ref('excluded.ended_at'),
          run_id: ref('excluded.run_id')
        }))
        .where(({ eb, refTuple }) =>
          eb(
            refTuple('excluded.rank', 'excluded.ended_at'),
            '<',
            refTuple('bests.rank', 'bests.ended_at')
          )
        )
    )
    .execute();
}

/** Deletes one run's entries. Resolves to whether the run was the player's best on any board. */
export async function removeEntries(db: Db, entries: BoardEntry[]): Promise<boolean> {
  if (entries.length === 0) return false;
  const [{ player, run_id }] = entries;
  const deleted = await db
    .deleteFrom('bests')
    .where(
      'list',
      'in',
      entries.map(({ list }) => list)
    )
    .where('player', '=', player)
    .where('run_id', '=', run_id)
    .returning('list')
    .execute();
  return deleted.length > 0;
}

/** Joins the players whose names differ only in the kind of apostrophe or hyphen. */
export async function rekeyPlayers(db: Db): Promise<void> {
  const named = db.selectFrom('runs').select('player').distinct().where('player', 'like', 'name:%');
  for (const { player: former } of await named.execute()) {
    const player = `name:${playerKey(former.slice('name:'.length))}`;
    if (player === former) continue;
    await db.updateTable('runs').set({ player }).where('player', '=', former).execute();
    const bests = await db
      .deleteFrom('bests')
      .where('player', '=', former)
      .returningAll()
      .execute();
    for (const best of bests) await addEntries(db, [{ ...best, player }]);
  }
}
