import { gridOf, streakOn, type DailyResult } from '$lib/thrifty/progress/daily';
import { gameScore } from '$lib/thrifty/rules/score';
import type { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';

/** Null until the coach has found par. */
export function dailyResult(day: string, { game, par, percent }: Coaching): DailyResult | null {
  if (!par || percent === null) return null;
  return {
    day,
    percent,
    score: gameScore(game.results),
    streak: streakOn(playerProgress.current.dailies, day),
    isAssisted: game.setup.options.assist,
    grid: gridOf(game.results, par.results)
  };
}
