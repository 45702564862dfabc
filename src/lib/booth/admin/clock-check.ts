import { formatNumber } from '$lib/core/format';
import type { BoothEvent } from '$lib/event/schema';

const DAY_MS = 86_400_000;
/** Events are seldom set up further ahead than this, and a wrong year is well beyond it. */
const MOST_DAYS_AHEAD = 180;

/** With no network the true date is unknown, but a date can still be shown to be unlikely. */
export function clockProblem(
  now: number,
  builtAt: number,
  event: Pick<BoothEvent, 'createdAt'> | null
): string | null {
  if (now < builtAt - DAY_MS)
    return 'That is before this version of the app was made. Correct the device’s date.';
  if (!event) return null;
  const days = Math.round((now - event.createdAt) / DAY_MS);
  if (days >= -1 && days <= MOST_DAYS_AHEAD) return null;
  const gap =
    days < 0
      ? `That is ${formatNumber(-days)} days before the event was created.`
      : `That is ${formatNumber(days)} days after the event was created.`;
  return [gap, 'Check the date here and on the device that created it.'].join(' ');
}
