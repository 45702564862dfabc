import { venue } from '$lib/event/venue.svelte';
import {
  whyNotForPrize,
  type Ineligibility,
  type PrizeRules
} from '$lib/thrifty/boards/eligibility';
import type { Run } from '$lib/thrifty/boards/run';
import { prizeRulesAt } from '$lib/thrifty/event-rules';

export interface PrizeOutlook {
  prize: PrizeRules;
  /** Why the run cannot win, or null if it can. */
  reason: Ineligibility | null;
}

/** Where a run stands with the event's prize. Null if there is no prize. */
export function outlookOf(run: Run): PrizeOutlook | null {
  const prize = prizeRulesAt(venue.settings);
  if (!prize) return null;
  return { prize, reason: run.barred === 'prizeOver' ? 'prizeOver' : whyNotForPrize(run, prize) };
}

/** Where attempts are limited, a run that could win needs a name before it starts. */
export function needsNameFirst(run: Run): boolean {
  const outlook = outlookOf(run);
  return !!outlook && outlook.reason === null && outlook.prize.attempts > 0;
}
