import { dayOf, type Calendar } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { NO_EVENT } from '$lib/core/no-event';
import { isLowestBest } from '$lib/thrifty/boards/ruleset';
import type { Run } from '$lib/thrifty/boards/run';
import { bucketOf, isListed, PERIODS, type Period } from '$lib/thrifty/boards/standings';
import type { BestRow, Db } from '$hub/db/tables';
import { UTC } from '$hub/events';

export interface BoardKey {
  /** Left out for the world. */
  eventId?: string;
  isBoothOnly: boolean;
  ruleset: string;
  period: Period;
  day: string;
}

export const listOf = ({ eventId = '', isBoothOnly, ruleset, period, day }: BoardKey): string =>
  `${eventId}|${isBoothOnly ? 'booth' : ''}|${ruleset}|${bucketOf(period, day)}`;

/** Guests are never merged. */
export const playerOf = ({ name, id }: Run): string =>
  playerKey(name) ? `name:${playerKey(name)}` : `guest:${id}`;

/** A row for each board that a run stands on. */
export function bestRowsOf(run: Run, calendar: Calendar): BestRow[] {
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
  const line = {
    player: playerOf(run),
    rank: isLowestBest(ruleset) ? score : -score,
    ended_at: endedAt,
    run_id: run.id
  };
  return scopes.flatMap((scope) =>
    PERIODS.map((period) => ({ ...line, list: listOf({ ...scope, ruleset, period }) }))
  );
}

/** Enters one run's rows wherever they beat the player's best. Ties go to the earlier run. */
export async function enter(db: Db, rows: BestRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('bests')
    .values(rows)
    .onConflict((clash) =>
      clash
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

/** Takes one run's rows off. Resolves to whether it was the player's best on any board. */
export async function withdraw(db: Db, rows: BestRow[]): Promise<boolean> {
  if (rows.length === 0) return false;
  const [{ player, run_id }] = rows;
  const gone = await db
    .deleteFrom('bests')
    .where(
      'list',
      'in',
      rows.map(({ list }) => list)
    )
    .where('player', '=', player)
    .where('run_id', '=', run_id)
    .returning('list')
    .execute();
  return gone.length > 0;
}
