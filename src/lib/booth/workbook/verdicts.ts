// Says for each run whether it counted for a prize, and why not.
import { whyUncounted } from '$lib/booth/prizes/warning-text';
import { notAPlayText } from '$lib/booth/report/wording';
import { whyNotForPrize, type Ineligibility } from '$lib/thrifty/boards/eligibility';
import { usedAttempts } from '$lib/thrifty/boards/prize';
import type { Run } from '$lib/thrifty/boards/run';
import { lineOf } from '$lib/thrifty/record/awards';
import type { EventFacts } from '$lib/thrifty/record/facts';
import {
  byPlayersOf,
  disqualifiedRuns,
  outOf,
  type PrizeStanding
} from '$lib/thrifty/record/standing';

const whyIneligible = (): Record<Ineligibility, string> => ({
  ...whyUncounted(),
  knownDeal: 'It was not played on a fresh deal.',
  assist: 'It was played with Assist.',
  otherRules: 'It was played in another game, or under other rules.'
});

export const verdict = (whyNot: string | null): string =>
  whyNot ? ['No.', whyNot].join(' ') : 'Yes';

export function prizeVerdicts(
  facts: EventFacts,
  runs: Run[],
  { prize, result, line, former }: PrizeStanding
): (run: Run) => string {
  const attempts = new Set([...usedAttempts(runs, prize).values()].flat());
  const bestNow = new Set(line.map(({ run }) => run.id));
  /** A result of version 1 did not keep them. */
  const entrants = result && lineOf(result).entrants;
  const entered = entrants ? new Set(entrants) : bestNow;
  const isDisqualified = byPlayersOf(disqualifiedRuns(facts), runs);
  const wasAbsent = byPlayersOf(
    former.filter(({ status }) => status === 'absent').map(({ runId }) => runId),
    runs
  );
  const isPassedOver = byPlayersOf(outOf(facts, prize.id), runs);

  function whyNotOnBoard(run: Run): string | null {
    const reason = whyNotForPrize(run, prize);
    if (reason) return whyIneligible()[reason];
    if (run.isUnfinished) return notAPlayText('unfinished');
    if (run.staff) return notAPlayText('staff');
    if (run.hidden) return notAPlayText('hidden');
    if (!run.name) return 'It has no name.';
    return attempts.has(run) ? null : 'The player had used all their attempts.';
  }

  function whyNotInLine(run: Run): string | null {
    if (isDisqualified(run)) return 'The player was disqualified.';
    if (wasAbsent(run)) return 'The player was absent.';
    if (isPassedOver(run)) return 'The player held another prize.';
    const isLate = bestNow.has(run.id) && !entered.has(run.id);
    return isLate ? 'It arrived, or was changed, after the prize had closed.' : null;
  }

  return (run) => {
    // What was entered at closing stands, whatever has happened to the run since.
    if (!entered.has(run.id)) return verdict(whyNotOnBoard(run) ?? whyNotInLine(run));
    const whyNot = whyNotInLine(run);
    return whyNot ? verdict(whyNot) : 'Yes, as the player’s best';
  };
}
