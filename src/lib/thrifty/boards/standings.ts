import { dayOf, weekOf, type Calendar } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { isRankable } from '$lib/thrifty/rules/facts';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { hasResult, isHandedIn, type Origin, type Run } from './run';

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The runs that are ranked against each other. */
export interface Scope {
  eventId: string;
  ruleset: string;
  origin: Origin | 'handedIn';
}

export function scopeOf(run: Run): Scope {
  const { eventId, ruleset, origin } = run;
  return { eventId, ruleset, origin: isHandedIn(run) ? 'handedIn' : origin };
}

/**
 * A run's line in the index. Each of its keys is the name of a list that it is on, followed by
 * text that sorts best first, so a board is one range of keys and a place is one count.
 */
export interface Standing {
  id: string;
  /** Shared by one player's runs within a scope. */
  player: string;
  order: string;
  day: string;
  keys: string[];
}

const scopeName = ({ eventId, ruleset, origin }: Scope): string =>
  `${eventId}|${ruleset}|${origin}`;

export function bucketOf(period: Period, day: string): string {
  if (period === 'all') return 'all';
  return period === 'day' ? `d${day}` : `w${weekOf(day)}`;
}

export function listName(scope: Scope, period: Period, day: string, everyRun: boolean): string {
  return `${scopeName(scope)}|${bucketOf(period, day)}|${everyRun ? 'runs' : 'best'}|`;
}

function namedPlayer(scope: Scope, name: string): string {
  return `${scopeName(scope)}|name:${playerKey(name)}`;
}

/** Guests are never merged, so each is a player of their own. */
export function playerOf(run: Run): string {
  const scope = scopeOf(run);
  return playerKey(run.name) ? namedPlayer(scope, run.name) : `${scopeName(scope)}|guest:${run.id}`;
}

const sortable = (value: number): string => value.toString(36).padStart(9, '0');

export const scoreOrder = (ruleset: string, score: number): string =>
  sortable(rulesetById(ruleset).best === 'lowest' ? score : 1e12 - score);

/** Better scores first, then the earlier run. */
export const orderOf = (run: Run): string =>
  `${scoreOrder(run.ruleset, run.score)}${sortable(run.endedAt)}${run.id}`;

export const bestFirst = (a: { order: string }, b: { order: string }): number =>
  a.order < b.order ? -1 : 1;

export const isListed = (run: Run): boolean =>
  hasResult(run) && !run.hidden && !run.staff && isRankable(run);

export function unranked(run: Run, calendar: Calendar): Standing {
  const day = dayOf(run.endedAt, calendar);
  return { id: run.id, player: playerOf(run), order: orderOf(run), day, keys: [] };
}

/** Fills in the keys of all of one player's standings: each on its lists, and the best on theirs. */
export function rankPlayer(scope: Scope, standings: Standing[]): Standing[] {
  const taken = new Set<string>();
  return [...standings].sort(bestFirst).map((standing) => {
    const lists = PERIODS.flatMap((period) => {
      const [all, best] = [true, false].map((every) =>
        listName(scope, period, standing.day, every)
      );
      if (taken.has(best)) return [all];
      taken.add(best);
      return [all, best];
    });
    return { ...standing, keys: lists.map((list) => list + standing.order) };
  });
}

export function rankAll(runs: Run[], calendar: Calendar): Standing[] {
  const players = new Map<string, Run[]>();
  for (const run of runs.filter(isListed)) {
    const own = players.get(playerOf(run));
    if (own) own.push(run);
    else players.set(playerOf(run), [run]);
  }
  return [...players.values()].flatMap((own) =>
    rankPlayer(
      scopeOf(own[0]),
      own.map((run) => unranked(run, calendar))
    )
  );
}
