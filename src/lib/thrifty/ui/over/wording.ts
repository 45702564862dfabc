import { formatNumber } from '$lib/core/format';
import type { Row } from '$lib/thrifty/boards/board';
import { MAX_PAUSES, type Ineligibility } from '$lib/thrifty/boards/eligibility';
import type { Run } from '$lib/thrifty/boards/run';
import { rulesetName } from '$lib/thrifty/mode-text';
import { isRankable } from '$lib/thrifty/rules/facts';
import { roundNumber } from '$lib/thrifty/rules/game';
import { rulesetById, rulesetOf } from '$lib/thrifty/rules/ruleset';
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

/** `own` is the player's best line on today's board, once that is known. */
export function standingOf({ plan, results, record: { run } }: Ending, own?: Row | null): string {
  if (plan.rival) return raceResultText(rulesetOf(plan.setup), results, plan.rival);
  if (!isRankable(run)) return 'Only a cleared run is ranked';
  if (plan.origin !== 'fresh') return 'Practice on a known deal';
  if (run.origin !== currentScope().origin) return 'A test run: not on the boards';
  return own ? placeText(run, own) : '';
}

function placeText(run: Run, { place, run: best }: Row): string {
  const rules = rulesetById(run.ruleset);
  const number = formatNumber(place);
  if (best.id !== run.id) return `Your best is still #${number} today`;
  if (rules.mode !== 'classic' || rules.assist)
    return `#${number} today in ${rulesetName({ ...rules, sponsor: null })}`;
  return place === 1 && run.score > 0 ? '#1 today: the score to beat!' : `#${number} today`;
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
