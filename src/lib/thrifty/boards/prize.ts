import { localTime } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { shortCode } from '$lib/core/short-code';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import type { Row } from './board';
import type { Bar, Run } from './run';
import { bestFirst, isListed, orderOf } from './standings';

export const MAX_PAUSES = 2;

export interface PrizeRules {
  id: string;
  name: string;
  ruleset: string;
  timeZone: string;
  /** Local times, as `localTime` gives them. Empty leaves that end open. */
  from: string;
  until: string;
  /** How many of a player's first runs count; 0 counts them all. */
  attempts: number;
  places: number;
}

/** Private because it follows from the run's id, which no board or link shows. */
export const claimCode = (run: Pick<Run, 'id'>): string => shortCode(`claim ${run.id}`);

export function isWithinHours({ from, until, timeZone }: PrizeRules, time: number): boolean {
  if (!from && !until) return true;
  const local = localTime(time, timeZone);
  return local >= from && (!until || local < until);
}

/** The organiser may count a run in spite of one of these. */
export type Excusable = 'boothModeOff' | 'pauses' | 'hours' | Bar;
export type Ineligibility = Excusable | 'knownDeal' | 'assist' | 'otherRules';

const startOf = (run: Run): number => run.startedAt ?? run.endedAt;

/** Why a run cannot win, whatever its name and score. Null when it can. */
export function whyNotForPrize(run: Run, prize: PrizeRules): Ineligibility | null {
  const rules = rulesetById(run.ruleset);
  if (run.origin !== 'fresh') return 'knownDeal';
  if (!rules.canWinPrize || rules.id !== prize.ruleset)
    return rules.assist ? 'assist' : 'otherRules';
  if (run.counts) return null;
  if (run.venue !== 'booth') return 'boothModeOff';
  if (!isWithinHours(prize, startOf(run))) return 'hours';
  return run.barred ?? (run.pauses > MAX_PAUSES ? 'pauses' : null);
}

/** An attempt is used as the game starts, so pausing too often or being hidden gives none back. */
function usesAttempt(run: Run, prize: PrizeRules): boolean {
  if (run.erased || run.staff || !run.name) return false;
  const reason = whyNotForPrize(run, prize);
  return reason === null || reason === 'pauses';
}

const earliestFirst = (a: Run, b: Run): number => startOf(a) - startOf(b) || (a.id < b.id ? -1 : 1);

/** Tells players apart. By default, one name is one player. */
type PlayerOf = (run: Run) => string;

function byName(): PlayerOf {
  const keys = new Map<string, string>();
  return ({ name }) => keys.get(name) ?? (keys.set(name, playerKey(name)).get(name) as string);
}

/** Each player's attempts up to the limit, earliest first. */
export function usedAttempts(
  runs: Run[],
  prize: PrizeRules,
  playerOf = byName()
): Map<string, Run[]> {
  const players = new Map<string, Run[]>();
  for (const run of runs.filter((one) => usesAttempt(one, prize)).sort(earliestFirst)) {
    const own = players.get(playerOf(run));
    if (!own) players.set(playerOf(run), [run]);
    else if (own.length < (prize.attempts || Infinity)) own.push(run);
  }
  return players;
}

/** One row for each named player, with their best run that counts. */
export function prizeBoard(runs: Run[], prize: PrizeRules, playerOf = byName()): Row[] {
  const bests = [...usedAttempts(runs, prize, playerOf).values()].flatMap((own) =>
    own
      .filter((run) => isListed(run) && !whyNotForPrize(run, prize))
      .map((run) => ({ run, order: orderOf(run) }))
      .sort(bestFirst)
      .slice(0, 1)
  );
  return bests.sort(bestFirst).map(({ run }, at) => ({ place: at + 1, run }));
}
