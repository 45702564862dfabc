import { venue } from '$lib/event/venue.svelte';
import {
  whyNotForPrize,
  type Ineligibility,
  type PrizeRules
} from '$lib/thrifty/boards/eligibility';
import { prizesAt } from '$lib/thrifty/prize-rules';
import type { Run } from '$lib/thrifty/boards/run';

export interface PrizeOutlook {
  prize: PrizeRules;
  /** Why the run cannot win, or null if it can. */
  reason: Ineligibility | null;
}

function outlooksOf(run: Run): PrizeOutlook[] {
  return prizesAt(venue.settings).map((prize) => ({
    prize,
    reason: run.barredFrom?.[prize.id] === 'prizeOver' ? 'prizeOver' : whyNotForPrize(run, prize)
  }));
}

/** The prizes that a run can win, in the order in which they end. */
export const prizesFor = (run: Run): PrizeRules[] =>
  outlooksOf(run).flatMap(({ prize, reason }) => (reason ? [] : prize));

/** Each says less about a run than those before it, and than any reason that is not listed. */
const REMOTE: (Ineligibility | null)[] = ['hours', 'otherRules', 'prizeOver'];

/** Where a run stands with the prize that it comes closest to. Null if there is no prize. */
export function outlookOf(run: Run): PrizeOutlook | null {
  const distance = ({ reason }: PrizeOutlook): number => (reason ? REMOTE.indexOf(reason) + 2 : 0);
  const [closest = null, ...others] = outlooksOf(run).sort((a, b) => distance(a) - distance(b));
  // If all are over, the last to end is the one that players have in mind.
  return closest?.reason === 'prizeOver' ? (others.at(-1) ?? closest) : closest;
}
