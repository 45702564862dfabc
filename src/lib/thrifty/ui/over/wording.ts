import { formatNumber } from '$lib/core/format';
import { MAX_PAUSES, type Ineligibility } from '$lib/thrifty/boards/eligibility';
import type { Run } from '$lib/thrifty/boards/run';
import { isRankable } from '$lib/thrifty/rules/facts';
import { roundNumber } from '$lib/thrifty/rules/game';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import { currentScope } from '$lib/thrifty/runs/live-board.svelte';
import type { Ending } from '$lib/thrifty/session/state';
import { outlookOf } from '$lib/thrifty/ui/prize-outlook';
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
  knownDeal: 'It cannot win the prize: it is a practice run.',
  boothModeOff: 'It cannot win the prize: it was not played in booth mode.',
  assist: 'It cannot win the prize: it used Assist.',
  otherRules: 'It cannot win the prize: it had other rules.',
  pauses: `It cannot win the prize: it was paused more than ${MAX_PAUSES} times.`,
  hours: 'It cannot win the prize: it began outside the prize hours.',
  prizeOver: 'It cannot win the prize, which is over.',
  noAttempt: 'It cannot win the prize: it was not one of your attempts.'
};

export function namePrompt(run: Run): string {
  const outlook = outlookOf(run);
  if (!outlook) return 'Add a name, or stay a Guest.';
  if (outlook.reason) return CANNOT_WIN[outlook.reason];
  return run.name ? 'It counts for the prize.' : 'Add a name to go for the prize.';
}
