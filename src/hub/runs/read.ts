import * as v from 'valibot';
import { dayOf } from '$lib/core/calendar';
import { nameMatcher } from '$lib/core/name-search';
import { playerKey } from '$lib/core/names';
import { BOARD_SIZE } from '$lib/thrifty/boards/board';
import type { HubBoard } from '$lib/thrifty/boards/hub-board';
import type { Run } from '$lib/thrifty/boards/run';
import { isListed, PERIODS } from '$lib/thrifty/boards/standings';
import { rulesAt } from '$lib/thrifty/event-rules';
import type { HubContext } from '$hub/context';
import { readEvent, UTC } from '$hub/events';
import { OptionalId } from '$hub/fields';
import { refuse } from '$hub/refusal';
import { MODES } from '$lib/thrifty/rules/constants';
import { boardIdOf } from './board-entries';
import { hubRunFrom } from './transaction';

const MAX_FOUND_RUNS = 50;

export const BoardRequest = v.object({
  period: v.optional(v.picklist(PERIODS), 'all'),
  mode: v.optional(v.picklist(MODES), 'classic'),
  assist: v.optional(v.picklist(['0', '1']), '0'),
  event: OptionalId,
  venue: v.optional(v.picklist(['any', 'booth']), 'any')
});
export type BoardRequest = v.InferOutput<typeof BoardRequest>;

export function readBoard(
  { store, now }: HubContext,
  { period, mode, assist, event, venue }: BoardRequest
): Promise<HubBoard> {
  if (venue === 'booth' && !event) refuse(400, 'hub.boardNeedsEvent');
  return store.use(async (db) => {
    const settings = (event && (await readEvent(db, event))?.settings) || null;
    const ruleset = rulesAt(settings, assist === '1', mode).id;
    const list = boardIdOf({
      eventId: event,
      isBoothOnly: venue === 'booth',
      ruleset,
      period,
      day: dayOf(now(), settings ?? UTC)
    });
    const found = await db
      .selectFrom('bests')
      .innerJoin('runs', 'runs.id', 'bests.run_id')
      .select(['runs.run', 'runs.ref'])
      .where('list', '=', list)
      .orderBy('rank')
      .orderBy('ended_at')
      .limit(BOARD_SIZE)
      .execute();
    // A run's id stays private, because its claim code follows from it.
    const rows = found.map(({ run, ref }, at) => {
      const { name, score, endedAt, venue: playedAt }: Run = JSON.parse(run);
      return { place: at + 1, name: name || 'Guest', score, endedAt, venue: playedAt, ref };
    });
    return { ruleset, rows };
  });
}

export async function readReplay({ store }: HubContext, ref: string): Promise<string> {
  const row = await store.use((db) =>
    db.selectFrom('runs').selectAll().where('ref', '=', ref).executeTakeFirst()
  );
  if (!row || !isListed(hubRunFrom(row).run)) refuse(404, 'hub.noSuchRun');
  return row.replay;
}

const PLAYER_PREFIX = 'name:';

/** The players whose names match. The shortest names are the closest matches. */
async function playersMatching({ store }: HubContext, search: string): Promise<string[]> {
  const rows = await store.use((db) => db.selectFrom('runs').select('player').distinct().execute());
  const matches = nameMatcher(search);
  return rows
    .map(({ player }) => player)
    .filter((key) => key.startsWith(PLAYER_PREFIX) && matches(key.slice(PLAYER_PREFIX.length)))
    .sort((a, b) => a.length - b.length)
    .slice(0, MAX_FOUND_RUNS);
}

/** The most recently changed runs: of the player `name`, of those who match `search`, or of all. */
export async function findRuns(
  hub: HubContext,
  { name, search }: { name: string; search: string }
): Promise<(Run & { ref: string })[]> {
  const exact = PLAYER_PREFIX + playerKey(name || search);
  const players = name ? [] : search ? await playersMatching(hub, search) : null;
  const rows = await hub.store.use((db) =>
    db
      .selectFrom('runs')
      .selectAll()
      .$if(players !== null, (query) =>
        query
          .where('player', 'in', [exact, ...(players ?? [])])
          .orderBy((row) => row('player', '=', exact), 'desc')
      )
      .orderBy('seq', 'desc')
      .limit(MAX_FOUND_RUNS)
      .execute()
  );
  return rows.map(hubRunFrom).flatMap(({ run, ref }) => (run.erased ? [] : { ...run, ref }));
}
