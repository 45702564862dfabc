import { fromWall, HOUR_MS, momentsOf, toWall, type Hours } from '$lib/booth/prizes/hours';
import { locale } from '$lib/core/language';

const MINUTE_MS = 60_000;

const inUnits = (count: number, unit: string): string =>
  count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });

function spanText(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return inUnits(Math.floor(hours / 24), 'day');
  if (hours === 0) return inUnits(minutes, 'minute');
  return minutes % 60 ? `${hours} h ${minutes % 60} min` : inUnits(hours, 'hour');
}

export const finalNote = (): string =>
  'A final decided the places. The scores are from qualifying.';

export function timeLeftText(
  { from, until, timeZone }: Hours & { timeZone: string },
  now: number
): string {
  // A change of time zone can leave a time that the clocks skip, which counts as an hour later.
  const momentOf = (local: string): number =>
    momentsOf(local, timeZone)[0] ?? momentsOf(fromWall(toWall(local) + HOUR_MS), timeZone)[0];
  const minutesUntil = (local: string): number => Math.ceil((momentOf(local) - now) / MINUTE_MS);
  const toStart = from ? minutesUntil(from) : 0;
  if (toStart > 0) return `Starts in ${spanText(toStart)}`;
  if (!until) return 'Play now to win';
  const left = minutesUntil(until);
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
  if (minutes < 1)
    return hub === 'away'
      ? 'The hub is out of reach. Other devices’ scores last came just now.'
      : 'The last hand-over was just now.';
  return hub === 'away'
    ? `The hub is out of reach. Other devices’ scores last came ${spanText(minutes)} ago.`
    : `The last hand-over was ${spanText(minutes)} ago.`;
}
