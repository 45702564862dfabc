import { fail } from '$lib/core/errors/error';
import { formatDay } from '$lib/core/format';
import { LIMITS, type Prize } from '$lib/event/schema';
import {
  checkDate,
  checkHours,
  DAY_MS,
  fromWall,
  HOUR_MS,
  momentsOf,
  toWall,
  type Hours
} from './hours';

export interface Series {
  every: 'day' | 'hour';
  firstDay: string;
  lastDay: string;
  /** Times of day, such as 09:00. Closing at 00:00 means the midnight that ends the day. */
  opens: string;
  closes: string;
}

/** It leaves room for a date and a time, which are longest in Portuguese. */
// @wc-ignore
export const SERIES_NAME_LIMIT = LIMITS.name - ', 30 de set. 10:00'.length;

function daysOf({ firstDay, lastDay, opens, closes }: Series, timeZone: string): Hours[] {
  const [first, last, end] = [
    `${firstDay}T${opens}`,
    `${lastDay}T${opens}`,
    `${firstDay}T${closes}`
  ];
  [first, last, end].forEach(checkDate);
  if (last < first) fail('prize.lastDayFirst');
  const length = (toWall(last) - toWall(first)) / DAY_MS + 1;
  if (length > LIMITS.prizes) fail('prize.tooMany', { limit: LIMITS.prizes });
  return Array.from({ length }, (_, day) => {
    const from = fromWall(toWall(first) + day * DAY_MS);
    const until = fromWall(toWall(end) + (closes === '00:00' ? day + 1 : day) * DAY_MS);
    checkHours({ from, until }, timeZone);
    return { from, until };
  });
}

/** An hour that a clock change skips or repeats joins the one before it. */
function hoursIn({ from, until }: Hours, timeZone: string): Hours[] {
  const length = Math.ceil((toWall(until) - toWall(from)) / HOUR_MS);
  const starts = Array.from({ length }, (_, hour) =>
    fromWall(toWall(from) + hour * HOUR_MS)
  ).filter((start) => momentsOf(start, timeZone).length === 1);
  return starts.map((start, at) => ({ from: start, until: starts[at + 1] ?? until }));
}

/** Copies of `model`, each with its own hours and named after them. It fails with the cause. */
export function prizesOfSeries(model: Prize, series: Series, timeZone: string): Prize[] {
  const days = daysOf(series, timeZone);
  const isHourly = series.every === 'hour';
  return (isHourly ? days.flatMap((day) => hoursIn(day, timeZone)) : days).map((hours) => {
    const day = formatDay(hours.from.slice(0, 10), { day: 'numeric', month: 'short' });
    const when = isHourly ? `${day} ${hours.from.slice(-5)}` : day;
    return { ...model, ...hours, name: `${model.name}, ${when}` };
  });
}
