/** Where and when days turn over. */
export interface Calendar {
  timeZone: string;
  /** The local hour at which a new day starts, so that a late night can stay on one board. */
  dayStartsAt: number;
}

const DAY_MS = 86_400_000;
const QUARTER_MS = 900_000;
const offsets = new Map<string, number>();
const clocks = new Map<string, Intl.DateTimeFormat>();

function readClock(time: number, timeZone: string): number {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric'
    });
  clocks.set(timeZone, clock);
  const read = Object.fromEntries(
    clock.formatToParts(time).map((part) => [part.type, Number(part.value)])
  );
  return Date.UTC(read.year, read.month - 1, read.day, read.hour, read.minute);
}

/** What a wall clock in the zone shows at `time`, as the UTC time that reads the same. */
export function wallClock(time: number, timeZone: string): number {
  // Asking Intl is slow, and clocks change only on the quarter hour.
  const quarter = Math.floor(time / QUARTER_MS) * QUARTER_MS;
  const key = `${timeZone} ${quarter}`;
  const offset = offsets.get(key) ?? readClock(quarter, timeZone) - quarter;
  offsets.set(key, offset);
  return time + offset;
}

/** As 2026-12-25T17:30, which is what a date-and-time field holds, and which sorts as text. */
export function localTime(time: number, timeZone: string): string {
  return new Date(wallClock(time, timeZone)).toISOString().slice(0, 16);
}

export const shownTime = (time: number, timeZone: string): string =>
  localTime(time, timeZone).replace('T', ' ');

const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The calendar date, as 2026-12-25, that `time` belongs to. Clock changes cannot shift it. */
export function dayOf(time: number, { timeZone, dayStartsAt }: Calendar): string {
  return isoDate(wallClock(time, timeZone) - dayStartsAt * 3_600_000);
}

/** The Monday on or before `day`. */
export function weekOf(day: string): string {
  const date = new Date(day);
  return isoDate(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS);
}
