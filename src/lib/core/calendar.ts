/** Where and when days turn over. */
export interface Calendar {
  timeZone: string;
  /** The local hour at which a new day starts, so that a late night can stay on one board. */
  dayStartsAt: number;
}

const DAY_MS = 86_400_000;
const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a wall clock in the zone shows at `time`, as the UTC time that reads the same. */
export function wallClock(time: number, timeZone: string): Date {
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
  return new Date(Date.UTC(read.year, read.month - 1, read.day, read.hour, read.minute));
}

const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The calendar date, as 2026-12-25, that `time` belongs to. Clock changes cannot shift it. */
export function dayOf(time: number, { timeZone, dayStartsAt }: Calendar): string {
  return isoDate(wallClock(time, timeZone).getTime() - dayStartsAt * 3_600_000);
}

/** The Monday on or before `day`. */
export function weekOf(day: string): string {
  const date = new Date(day);
  return isoDate(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS);
}
