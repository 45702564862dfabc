// Whether one run can win one prize.
import { localTime } from '$lib/core/calendar';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import type { Bar, Run } from './run';

export const MAX_PAUSES = 2;

export interface PrizeRules {
  id: string;
  name: string;
  game: 'classic' | 'showdown';
  ruleset: string;
  timeZone: string;
  /** Local times, as `localTime` gives them. Empty leaves that end open. */
  from: string;
  until: string;
  /** How many of a player's first runs count; 0 counts them all. */
  attempts: number;
  places: number;
  draw: boolean;
  /** How many meet in a final; 0 if the board decides. */
  finalists: number;
  /** Only from version 1, where the organiser said how many devices take runs. */
  devices?: number;
}

export function isWithinHours({ from, until, timeZone }: PrizeRules, time: number): boolean {
  if (!from && !until) return true;
  const local = localTime(time, timeZone);
  return local >= from && (!until || local < until);
}

/** The organiser may count a run in spite of one of these. */
export type Excusable = 'boothModeOff' | 'pauses' | 'hours' | Bar;
export type Ineligibility = Excusable | 'knownDeal' | 'assist' | 'otherRules';

export const startOf = (run: Run): number => run.startedAt ?? run.endedAt;

/** Why a run cannot win, whatever its name and score. Null when it can. */
export function whyNotForPrize(run: Run, prize: PrizeRules): Ineligibility | null {
  const rules = rulesetById(run.ruleset);
  if (run.origin !== 'fresh') return 'knownDeal';
  if (!rules.canWinPrize || rules.id !== prize.ruleset)
    return rules.assist ? 'assist' : 'otherRules';
  if (run.counts?.[prize.id]) return null;
  if (run.venue !== 'booth') return 'boothModeOff';
  if (!isWithinHours(prize, startOf(run))) return 'hours';
  return run.barredFrom?.[prize.id] ?? run.barred ?? (run.pauses > MAX_PAUSES ? 'pauses' : null);
}
