import { dayOf, type Calendar } from '$lib/core/calendar';
import { bucketOf, PERIODS, type Period } from '$lib/thrifty/boards/standings';

const JUST_PLAYED_MS = 30 * 60_000;

/** Today, unless the player's run has only just ended and the day has turned since. */
export function openingPeriod(endedAt: number, now: number, calendar: Calendar): Period {
  if (now - endedAt > JUST_PLAYED_MS) return 'day';
  const [played, today] = [endedAt, now].map((time) => dayOf(time, calendar));
  return PERIODS.find((period) => bucketOf(period, played) === bucketOf(period, today)) ?? 'all';
}
