import { playerKey } from '$lib/core/names';
import { shortCode } from '$lib/core/short-code';
import type { Row } from './board';
import { startOf, whyNotForPrize, type PrizeRules } from './eligibility';
import type { Run } from './run';
import { bestFirst, isListed, orderOf } from './standings';

/** Private because it follows from the run's id, which no board or link shows. */
export const claimCode = (run: Pick<Run, 'id'>): string =>
  shortCode(/* @wc-ignore */ `claim ${run.id}`);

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
