import { formatDay } from '$lib/core/format';
import { DAILY_RULES_VERSION, dailySeed } from '$lib/thrifty/progress/daily';
import { newSetup } from '$lib/thrifty/rules/setup';
import { playsWithAssist } from '$lib/thrifty/ui/assist';
import { launch } from '$lib/thrifty/ui/launch';
import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
import { isDealSeen } from './seen-deals';

/** Only the first try counts, and only on a deal that the player has not seen. */
export const hasTryLeft = (day: string): boolean =>
  !(day in playerProgress.current.dailies) && !isDealSeen(day);

export function playDaily(day: string): void {
  launch({
    origin: hasTryLeft(day) ? 'daily' : 'retry',
    setup: newSetup(dailySeed(day), { assist: playsWithAssist() }, DAILY_RULES_VERSION)
  });
}

export function dayName(day: string): string {
  return formatDay(day, { dateStyle: 'full' });
}
