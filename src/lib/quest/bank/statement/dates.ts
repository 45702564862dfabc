import { fail, problem } from '$lib/core/errors/error';
import { cellExcerpt, type Cell } from './cell';
import { AmbiguousStatement, type Answers } from './questions';

/** English, German and Portuguese. The second letter of März may not have survived the encoding. */
const MONTHS =
  'jan fe[bv] m(ar|ae?r|[^a-z]*r) a[pb]r ma[iy] jun jul a(ug|go) se[pt] o[cku]t nov de[cz]'
    .split(' ')
    .map((start) => new RegExp(`^${start}`, 'i'));

const TIME = '(?:(?:T|,? +)\\d\\d?[:.]\\d\\d.*)?$';
const YEAR_FIRST = new RegExp(`^(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)${TIME}`);
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = new RegExp(`^(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d)${TIME}`);
const DAY_AND_NAME = new RegExp(
  `^(\\d\\d?)(?:st|nd|rd|th)?[-. ]+([^-\\d. ]+)[-., ]+(\\d{4}|\\d\\d)${TIME}`
);
const NAME_AND_DAY = new RegExp(`^([^-\\d. ]+)[. ]+(\\d\\d?)(?:st|nd|rd|th)?[, ]+(\\d{4})${TIME}`);

function calendarDate(year: string, month: string | number, day: string): string | null {
  const [mm, dd] = [month, day].map((part) => String(part).padStart(2, '0'));
  const century = year < '70' ? '20' : '19';
  const date = `${year.length === 2 ? century : ''}${year}-${mm}-${dd}`;
  return /^(19|20)/.test(date) && new Date(date).toJSON()?.startsWith(date) ? date : null;
}

const monthNamed = (name: string): number => MONTHS.findIndex((month) => month.test(name)) + 1;

/** As 2026-12-25, or null. A date with dots always has its day first. */
export function readDate(text: string, isMonthFirst = false): string | null {
  if (text.length > 60) return null;
  let parts: RegExpExecArray | null;
  if ((parts = YEAR_FIRST.exec(text) ?? COMPACT.exec(text)))
    return calendarDate(parts[1], parts[2], parts[3]);
  if ((parts = DAY_AND_NAME.exec(text)))
    return calendarDate(parts[3], monthNamed(parts[2]), parts[1]);
  if ((parts = NAME_AND_DAY.exec(text)))
    return calendarDate(parts[3], monthNamed(parts[1]), parts[2]);
  if (!(parts = YEAR_LAST.exec(text))) return null;
  const [, first, mark, second, year] = parts;
  return isMonthFirst && mark !== '.'
    ? calendarDate(year, first, second)
    : calendarDate(year, second, first);
}

/** A bank may date a weekend's payment on its next working day. */
const BOOKED_AHEAD_MS = 4 * 86_400_000;

const reachFuture = (dates: string[], today: string): boolean =>
  dates.some((date) => Date.parse(date) > Date.parse(today) + BOOKED_AHEAD_MS);

/** Reads a whole column one way, because a single 25/12 settles what 01/02 means. */
export function readDates(cells: Cell[], answers: Answers, today?: string): string[] {
  const dayFirst = cells.map(({ text }) => readDate(text));
  const monthFirst = cells.map(({ text }) => readDate(text, true));
  const areAllRead = (dates: (string | null)[]): dates is string[] => !dates.includes(null);
  if (!areAllRead(dayFirst)) {
    if (areAllRead(monthFirst)) return monthFirst;
    const unreadable = Math.max(dayFirst.indexOf(null), monthFirst.indexOf(null));
    fail('statement.notADate', cellExcerpt(cells[unreadable]));
  }
  const unclear = dayFirst.findIndex((date, at) => date !== monthFirst[at]);
  if (unclear < 0 || !areAllRead(monthFirst) || answers.order === 'day') return dayFirst;
  if (answers.order === 'month') return monthFirst;
  const possible = [dayFirst, monthFirst].filter((dates) => !today || !reachFuture(dates, today));
  if (possible.length === 1) return possible[0];
  const question = problem('statement.whichDateOrder', cellExcerpt(cells[unclear]));
  throw new AmbiguousStatement(question, 'order', [
    { answer: 'day', date: dayFirst[unclear] },
    { answer: 'month', date: monthFirst[unclear] }
  ]);
}
