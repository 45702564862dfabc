import { localTime } from '$lib/core/calendar';
import { formatDay, formatList } from '$lib/core/format';
import type { EventSettings } from '$lib/event/schema';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';

export const namesOf = (prizes: { name: string }[]): string =>
  formatList(prizes.map(({ name }) => name));

/** A local time such as `2026-12-25T17:30`, in words. A pack may hold a date that does not exist. */
export function timeInWords(time: string): string {
  const [day, clock] = time.split('T');
  const date = isNaN(Date.parse(day)) ? day : formatDay(day, { day: 'numeric', month: 'long' });
  return `${clock} on ${date}`;
}

/** One end of a prize's hours. It leaves out the date if that is today's. */
export function hourOf(prize: PrizeRules, end: 'from' | 'until', now: number): string {
  const [day, clock] = prize[end].split('T');
  return localTime(now, prize.timeZone).startsWith(day) ? clock : timeInWords(prize[end]);
}

export const howToClaim = (settings: EventSettings | null): string =>
  settings?.howToClaim || 'Did you win? Show your claim code to the staff at the booth.';
