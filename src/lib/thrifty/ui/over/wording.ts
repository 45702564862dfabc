import { formatNumber } from '$lib/core/format';
import { venue } from '$lib/event/venue.svelte';
import { whyNotForPrize } from '$lib/thrifty/boards/prize';
import { isRankable } from '$lib/thrifty/boards/ruleset';
import type { Run } from '$lib/thrifty/boards/run';
import { contestAt } from '$lib/thrifty/house-rules';
import { roundNumber } from '$lib/thrifty/rules/game';
import { tuningFor } from '$lib/thrifty/rules/modes';
import { currentScope } from '$lib/thrifty/runs/live-board.svelte';
import type { Ending } from '$lib/thrifty/ui/flow.svelte';
import { raceVerdict } from './advice';

export function headingOf({ plan, results }: Ending): string {
  const { cost, endsOnFailure } = tuningFor(plan.setup);
  if (cost) return 'Final cost';
  if (plan.wholeGame) return `Round ${roundNumber(plan.setup, 0)} again`;
  return endsOnFailure
    ? `You reached round ${roundNumber(plan.setup, results.length - 1)}`
    : 'Final score';
}

/** `place` is on today's board, once that is known. */
export function standingOf({ plan, results, record: { run } }: Ending, place?: number): string {
  if (plan.rival) return raceVerdict(tuningFor(plan.setup), results, plan.rival);
  if (!isRankable(run)) return 'Only a cleared run is ranked';
  if (plan.origin !== 'fresh') return 'Practice on a known deal';
  if (run.origin !== currentScope().origin) return 'A test run: not on the boards';
  if (!place) return '';
  return place === 1 && run.score > 0
    ? '#1 today: the score to beat!'
    : `#${formatNumber(place)} today`;
}

export function invitationToSign(run: Run): string {
  const contest =
    venue.policy.takesPrizeEntries && !venue.event?.result && contestAt(venue.settings);
  if (!contest) return 'Add a name, or stay a Guest.';
  const reason = whyNotForPrize(run, contest);
  return reason ? `It cannot win the prize: ${reason}.` : 'Add a name to go for the prize.';
}
