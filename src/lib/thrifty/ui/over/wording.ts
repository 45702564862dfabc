import { plural } from '$lib/core/format';
import { prizesIn } from '$lib/event/prizes';
import { venue } from '$lib/event/venue.svelte';
import type { Board } from '$lib/thrifty/boards/board';
import { MAX_PAUSES, type Ineligibility } from '$lib/thrifty/boards/eligibility';
import type { Run } from '$lib/thrifty/boards/run';
import { isUnseenDeal } from '$lib/thrifty/progress/record';
import { isRankable } from '$lib/thrifty/rules/facts';
import { roundNumber } from '$lib/thrifty/rules/game';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import { currentScope } from '$lib/thrifty/runs/live-board.svelte';
import type { Ending } from '$lib/thrifty/session/state';
import { outlookOf, prizesFor } from '$lib/thrifty/ui/prize-outlook';
import { namesOf } from '$lib/thrifty/ui/prize-words';
import { raceResultText } from './advice';
import { scoreCaption } from './caption';
import { leadsOthers, nextGoal, type Goal, type Yardsticks } from './goal';

export function headingOf({ plan, results }: Ending): string {
  const { cost, endsOnFailure } = rulesetOf(plan.setup);
  if (cost) return 'Final cost';
  if (plan.wholeGame) return `Round ${roundNumber(plan.setup, 0)} again`;
  return endsOnFailure
    ? `You reached round ${roundNumber(plan.setup, results.length - 1)}`
    : 'Final score';
}

/** Whether the run is on the board of the day that this device shows. */
const isOnBoard = ({ plan, record: { run } }: Ending): boolean =>
  plan.origin === 'fresh' && run.origin === currentScope().origin;

const countsForBest = ({ plan, record: { run } }: Ending): boolean =>
  isUnseenDeal(plan.origin) && run.origin !== 'test';

/** Good news that takes the heading's place, or null. */
export function featOf(ending: Ending, board: Board | null): string | null {
  const { run } = ending.record;
  if (ending.isNewBest && countsForBest(ending)) return 'New personal best';
  return run.origin === 'fresh' && leadsOthers(run, board) ? 'Today’s best score' : null;
}

/** What kind of run it was, or else its rank or its mode. */
export function captionOf(ending: Ending): string {
  const { plan, record } = ending;
  if (plan.origin === 'retry' && !plan.rival) return 'Practice on a known deal';
  if (plan.origin === 'fresh' && !isOnBoard(ending)) return 'A test run: not on the boards';
  return scoreCaption(record.run);
}

export function goalOf(ending: Ending, { board, name, personalBest }: Yardsticks): Goal {
  const { plan, results, record } = ending;
  if (plan.rival) return { text: raceResultText(rulesetOf(plan.setup), results, plan.rival) };
  if (!isRankable(record.run)) return { text: 'Clear the round to get on the board.' };
  return nextGoal(record.run, {
    board: isOnBoard(ending) ? board : null,
    name,
    personalBest: countsForBest(ending) ? personalBest : undefined
  });
}

const cannotWin = (): Record<Ineligibility, string> => ({
  knownDeal: 'It cannot win the prize: it is a practice run.',
  boothModeOff: 'It cannot win the prize: it was not played in booth mode.',
  assist: 'It cannot win the prize: it used Assist.',
  otherRules: 'It cannot win the prize: it had other rules.',
  pauses: `It cannot win the prize: it was paused more than ${MAX_PAUSES} times.`,
  hours: 'It cannot win the prize: it began outside the prize hours.',
  prizeOver: 'It cannot win the prize, which is over.',
  noAttempt: 'It cannot win the prize: it was not one of your attempts.'
});

export function namePrompt(run: Run): string {
  const outlook = outlookOf(run);
  if (!outlook) return 'Add a name, or stay a Guest.';
  if (outlook.reason) return cannotWin()[outlook.reason];
  const prizes = prizesFor(run);
  if (prizesIn(venue.settings).length <= 1)
    return run.name ? 'It counts for the prize.' : 'Add a name to go for the prize.';
  if (prizes.length > 2)
    return run.name
      ? plural(prizes.length, ['It counts for # prize.', 'It counts for # prizes.'])
      : plural(prizes.length, ['Add a name to go for # prize.', 'Add a name to go for # prizes.']);
  return run.name
    ? `It counts for ${namesOf(prizes)}.`
    : `Add a name to go for ${namesOf(prizes)}.`;
}
