import { localTime } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { shortCode } from '$lib/core/short-code';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import type { Row } from './board';
import type { Run } from './run';
import { bestFirst, isListed, orderOf } from './standings';

export const MAX_PAUSES = 2;

export interface PrizeRules {
  ruleset: string;
  timeZone: string;
  /** Local times, as `localTime` gives them. Empty leaves that end open. */
  from: string;
  until: string;
  /** How many of a name's first runs count; 0 counts them all. */
  attempts: number;
}

/** Private because it follows from the run's id, which no board or link shows. */
export const claimCode = (run: Pick<Run, 'id'>): string => shortCode(`claim ${run.id}`);

export function isWithinHours({ from, until, timeZone }: PrizeRules, time: number): boolean {
  const local = localTime(time, timeZone);
  return local >= from && (!until || local < until);
}

export type Ineligibility = 'practice' | 'assist' | 'otherRules' | 'pauses' | 'hours';

/** Why a run cannot win, whatever its name and score. Null when it can. */
export function whyNotForPrize(run: Run, prizeRules: PrizeRules): Ineligibility | null {
  const rules = rulesetById(run.ruleset);
  if (run.venue !== 'booth' || run.origin !== 'fresh') return 'practice';
  if (!rules.canWinPrize || rules.id !== prizeRules.ruleset)
    return rules.assist ? 'assist' : 'otherRules';
  if (run.pauses > MAX_PAUSES) return 'pauses';
  return isWithinHours(prizeRules, run.endedAt) ? null : 'hours';
}

/** Each name's runs that count, earliest first. A run that could not win uses up no attempt. */
export function countedAttempts(runs: Run[], prizeRules: PrizeRules): Map<string, Run[]> {
  const players = new Map<string, Run[]>();
  const entries = runs.filter((run) => isListed(run) && !whyNotForPrize(run, prizeRules));
  for (const run of entries.sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1))) {
    const player = playerKey(run.name);
    const own = players.get(player) ?? [];
    if (player && own.length < (prizeRules.attempts || Infinity))
      players.set(player, [...own, run]);
  }
  return players;
}

/** One row for each named player, with their best counted run. */
export function prizeBoard(runs: Run[], prizeRules: PrizeRules): Row[] {
  return [...countedAttempts(runs, prizeRules).values()]
    .map((own) => own.reduce((best, run) => (run.score > best.score ? run : best)))
    .map((run) => ({ run, order: orderOf(run) }))
    .sort(bestFirst)
    .map(({ run }, at) => ({ place: at + 1, run }));
}
