import { dayOf, type Calendar } from '$lib/core/calendar';
import type { Run } from './run';
import { bestFirst, listName, playerOf, rankAll, type Period, type Scope } from './standings';

export const BOARD_SIZE = 100;

export interface BoardQuery {
  scope: Scope;
  period: Period;
  /** List every run, not just each name's best. */
  everyRun: boolean;
  calendar: Calendar;
  now: number;
  limit: number;
  /** A run by the player whose place is wanted. */
  ownRunId?: string;
}

export interface Row {
  place: number;
  run: Run;
}

export interface Board {
  rows: Row[];
  /** The player's best line, even when it is below the rows, with the points to the one above. */
  own: (Row & { gap: number | null }) | null;
}

export function listOf({ scope, period, everyRun, calendar, now }: BoardQuery): string {
  return listName(scope, period, dayOf(now, calendar), everyRun);
}

/** A board straight from runs, with no stored index. */
export function boardFrom(runs: Run[], query: BoardQuery): Board {
  const list = listOf(query);
  const byId = new Map(runs.map((run) => [run.id, run]));
  const rows = rankAll([...byId.values()], query.calendar)
    .filter(({ keys }) => keys.some((key) => key.startsWith(list)))
    .sort(bestFirst)
    .map(({ id }, at) => ({ place: at + 1, run: byId.get(id) as Run }));

  const ownRun = byId.get(query.ownRunId ?? '');
  const own = ownRun && rows.find(({ run }) => playerOf(run) === playerOf(ownRun));
  const above = own && rows[own.place - 2];
  return {
    rows: rows.slice(0, query.limit),
    own: own ? { ...own, gap: above ? Math.abs(above.run.score - own.run.score) : null } : null
  };
}
