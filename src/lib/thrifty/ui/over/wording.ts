import { formatNumber } from '$lib/core/format';
import { venue } from '$lib/event/venue.svelte';
import { MAX_PAUSES, whyNotForPrize, type Ineligibility } from '$lib/thrifty/boards/prize';
import type { Run } from '$lib/thrifty/boards/run';
import { prizeRulesAt } from '$lib/thrifty/event-rules';
import { isRankable } from '$lib/thrifty/rules/facts';
import { roundNumber } from '$lib/thrifty/rules/game';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import { currentScope } from '$lib/thrifty/runs/live-board.svelte';
import type { Ending } from '$lib/thrifty/ui/flow.svelte';
import { raceResultText } from './advice';

export function headingOf({ plan, results }: Ending): string {
  const { cost, endsOnFailure } = rulesetOf(plan.setup);
  if (cost) return 'Final cost';
  if (plan.wholeGame) return `Round ${roundNumber(plan.setup, 0)} again`;
  return endsOnFailure
    ? `You reached round ${roundNumber(plan.setup, results.length - 1)}`
    : 'Final score';
}

/** `place` is on today's board, once that is known. */
export function standingOf({ plan, results, record: { run } }: Ending, place?: number): string {
  if (plan.rival) return raceResultText(rulesetOf(plan.setup), results, plan.rival);
  if (!isRankable(run)) return 'Only a cleared run is ranked';
  if (plan.origin !== 'fresh') return 'Practice on a known deal';
  if (run.origin !== currentScope().origin) return 'A test run: not on the boards';
  if (!place) return '';
  return place === 1 && run.score > 0
    ? '#1 today: the score to beat!'
    : `#${formatNumber(place)} today`;
}

const CANNOT_WIN: Record<Ineligibility, string> = {
  practice: 'It cannot win the prize: it is a practice run.',
  assist: 'It cannot win the prize: it used Assist.',
  otherRules: 'It cannot win the prize: it had other rules.',
  pauses: `It cannot win the prize: it was paused more than ${MAX_PAUSES} times.`,
  hours: 'It cannot win the prize: it is outside the prize hours.'
};

export function namePrompt(run: Run): string {
  const prizeRules =
    venue.policy.takesPrizeEntries && !venue.event?.result && prizeRulesAt(venue.settings);
  if (!prizeRules) return 'Add a name, or stay a Guest.';
  const reason = whyNotForPrize(run, prizeRules);
  return reason ? CANNOT_WIN[reason] : 'Add a name to go for the prize.';
}
