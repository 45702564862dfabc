import { formatNumber, formatPercent, plural } from '$lib/core/format';
import { deriveSeed } from '$lib/core/random';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Progress } from './progress';

const DAY_MS = 86_400_000;
/** Frozen: every device, of every version, must deal the same game on a date. */
const DAILY_SALT = 0x7e1f7d41;
export const DAILY_RULES_VERSION = 1;
const GRID_WIDTH = 5;

const numberOf = (day: string): number => Date.parse(day) / DAY_MS;

export const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const dailySeed = (day: string): number => deriveSeed(DAILY_SALT, numberOf(day));

/** The date whose deal `seed` is, among those that `time` can fall on anywhere, or the day before. */
export function dayOfDeal(seed: number, time: number): string | undefined {
  const near = new Date(time).toISOString().slice(0, 10);
  return [0, -1, 1, -2].map((days) => dayAfter(near, days)).find((day) => dailySeed(day) === seed);
}

function runEndingOn(dailies: Progress['dailies'], day: string): number {
  let length = 0;
  while (dayAfter(day, -length) in dailies) length++;
  return length;
}

/** Days in a row up to today. Today does not break it while it can still be played. */
export const streakOn = (dailies: Progress['dailies'], today: string): number =>
  runEndingOn(dailies, today) || runEndingOn(dailies, dayAfter(today, -1));

export function longestStreak(dailies: Progress['dailies']): number {
  const lastDays = Object.keys(dailies).filter((day) => !(dayAfter(day, 1) in dailies));
  return Math.max(0, ...lastDays.map((day) => runEndingOn(dailies, day)));
}

export type Square = 'won' | 'missed' | 'bust' | 'timeout';

/** A row for each round, filled by its share of par. It tells nothing of what fell. */
export function gridOf(own: RoundResult[], par: RoundResult[]): Square[][] {
  return own.map(({ outcome, score }, round) => {
    const filled = Math.max(1, Math.round((GRID_WIDTH * score) / par[round].score));
    return Array.from({ length: GRID_WIDTH }, (_, at) => {
      if (outcome !== 'cleared') return at === 0 ? outcome : 'missed';
      return at < filled ? 'won' : 'missed';
    });
  });
}

const EMOJI: Record<Square, string> = { won: '🟩', missed: '⬛', bust: '💥', timeout: '⏰' };

export interface DailyResult {
  day: string;
  score: number;
  percent: number;
  streak: number;
  isAssisted: boolean;
  grid: Square[][];
}

export function dailyText({ day, score, percent, streak, isAssisted, grid }: DailyResult): string {
  const facts = [formatNumber(score), `${formatPercent(percent / 100)} of par`];
  if (streak > 1) facts.push(plural(streak, ['#-day streak', '#-day streak']));
  if (isAssisted) facts.push('Assist');
  const rows = grid.map((row) => row.map((square) => EMOJI[square]).join(''));
  return [`Thrifty daily ${day}`, facts.join(' · '), ...rows].join('\n');
}
