import { wallClock } from '$lib/core/calendar';
import { countOf } from '$lib/core/format';

const MINUTE_MS = 60_000;

function spanText(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return countOf(Math.floor(hours / 24), 'day');
  if (hours === 0) return countOf(minutes, 'minute');
  return minutes % 60 ? `${hours} h ${minutes % 60} min` : countOf(hours, 'hour');
}

/** Whole minutes, rounded up, until a local time. The clocks may change on the way. */
function minutesUntil(local: string, timeZone: string, now: number): number {
  const wall = Date.parse(`${local}Z`);
  const guess = now + wall - wallClock(now, timeZone);
  const exact = guess + wall - wallClock(guess, timeZone);
  return Math.ceil((exact - now) / MINUTE_MS);
}

export const FINAL_NOTE = 'A final decided the places. The scores are from qualifying.';

export interface Hours {
  from: string;
  until: string;
  timeZone: string;
}

export function timeLeftText({ from, until, timeZone }: Hours, now: number): string {
  const toStart = from ? minutesUntil(from, timeZone, now) : 0;
  if (toStart > 0) return `Starts in ${spanText(toStart)}`;
  if (!until) return 'Play now to win';
  const left = minutesUntil(until, timeZone, now);
  return left > 0 ? `${spanText(left)} left` : 'Time is up';
}

export interface Sources {
  hub: 'none' | 'connected' | 'away';
  hasOtherDevices: boolean;
  /** When this device last heard from another, by its own clock. */
  heardAt: number | undefined;
}

/** Where the scores come from, and how old they may be. */
export function freshnessText({ hub, hasOtherDevices, heardAt }: Sources, now: number): string {
  if (hub === 'connected') return 'Scores arrive live from the hub.';
  if (hub === 'none' && !hasOtherDevices) return 'Scores are live from this device.';
  if (heardAt === undefined)
    return hub === 'away'
      ? 'The hub is out of reach, so these are this device’s scores.'
      : 'These are this device’s scores. No other has handed over yet.';
  const minutes = Math.floor((now - heardAt) / MINUTE_MS);
  const ago = minutes < 1 ? 'just now' : `${spanText(minutes)} ago`;
  return hub === 'away'
    ? `The hub is out of reach. Other devices’ scores last came ${ago}.`
    : `The last hand-over was ${ago}.`;
}
