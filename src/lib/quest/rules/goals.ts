export const MOST_GOALS = 4;
export const MAX_GOAL_NAME = 30;

export interface Goal {
  id: string;
  name: string;
  cents: number;
  /** As 2026-12-25. */
  date: string;
  /** The index of the ledger entry after which it was first reached. */
  reachedAt?: number;
}

export interface Goals {
  /** Savings up to this amount belong to no goal. */
  kept: number;
  list: Goal[];
}

export const NO_GOALS: Goals = { kept: 0, list: [] };

export interface GoalProgress {
  goal: Goal;
  filled: number;
  isReached: boolean;
}

/**
 * Savings fill the goals one by one, so that no euro counts for two: first those that were reached,
 * then the rest by date. A goal stays reached for as long as the entry that reached it `stands`.
 */
export function progressOf(
  { kept, list }: Goals,
  saved: number,
  stands: (index: number) => boolean
): GoalProgress[] {
  const wasReached = ({ reachedAt }: Goal): boolean => reachedAt !== undefined && stands(reachedAt);
  const inOrder = [...list].sort(
    (a, b) => Number(wasReached(b)) - Number(wasReached(a)) || a.date.localeCompare(b.date)
  );
  let left = Math.max(0, saved - kept);
  return inOrder.map((goal) => {
    const filled = Math.min(left, goal.cents);
    left -= filled;
    return { goal, filled, isReached: wasReached(goal) || filled === goal.cents };
  });
}

function daysInMonth(year: number, month: number): number {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (month === 2) return isLeapYear ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

function wholeMonthsBetween(from: string, to: string): number {
  const [start, end] = [from, to].map((date) => date.split('-').map(Number));
  // A month from the 31st is over on the last day of a shorter month.
  const lastDay = daysInMonth(end[0], end[1]);
  return (
    12 * (end[0] - start[0]) + end[1] - start[1] - Number(end[2] < Math.min(start[2], lastDay))
  );
}

/** What has to be saved each month to have `missing` by `date`, without counting on interest. */
export const monthlyNeeded = (missing: number, today: string, date: string): number =>
  Math.ceil(missing / Math.max(1, wholeMonthsBetween(today, date)));
