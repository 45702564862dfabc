// A prize's hours are times on a wall clock, which skips or repeats some when the clocks change.
import { localTime } from '$lib/core/calendar';
import { fail } from '$lib/core/errors/error';
import { timeInWords } from '$lib/thrifty/ui/prize-words';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export interface Hours {
  from: string;
  until: string;
}

/** Wall-clock times are counted as if they were in UTC, where every day is as long as the next. */
export const toWall = (local: string): number => Date.parse(`${local}Z`);
export const fromWall = (wall: number): string => new Date(wall).toISOString().slice(0, 16);

/** The moments at which the zone's clocks show `local`: none, one or two. */
export function momentsOf(local: string, timeZone: string): number[] {
  const wall = toWall(local);
  const offsets = [wall - DAY_MS, wall + DAY_MS].map(
    (near) => toWall(localTime(near, timeZone)) - near
  );
  return [...new Set(offsets)]
    .map((offset) => wall - offset)
    .filter((moment) => localTime(moment, timeZone) === local);
}

export function checkDate(local: string): void {
  const isReal =
    /^[2-4]\d{3}-/.test(local) && !isNaN(toWall(local)) && fromWall(toWall(local)) === local;
  if (!isReal) fail('prize.noSuchTime');
}

/** Fails with the cause unless each end is empty or is exactly one moment, and they are in order. */
export function checkHours({ from, until }: Hours, timeZone: string): void {
  for (const local of [from, until].filter(Boolean)) {
    checkDate(local);
    const { length } = momentsOf(local, timeZone);
    if (length !== 1)
      fail(length ? 'prize.timeRepeated' : 'prize.timeSkipped', { time: timeInWords(local) });
  }
  if (until && until <= from) fail('prize.endsBeforeStart');
}

/** How many minutes longer the hours last than they read. They must have passed `checkHours`. */
export function minutesGained({ from, until }: Hours, timeZone: string): number {
  if (!from || !until) return 0;
  const [[start], [end]] = [from, until].map((local) => momentsOf(local, timeZone));
  return (end - start - (toWall(until) - toWall(from))) / 60_000;
}
