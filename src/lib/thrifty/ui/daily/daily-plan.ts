import { DAILY_RULES_VERSION, dailySeed } from '$lib/thrifty/progress/daily';
import { newSetup } from '$lib/thrifty/rules/setup';
import { playsWithAssist } from '$lib/thrifty/ui/assist';
import { launch } from '$lib/thrifty/ui/launch';
import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';

/** The try is noted as it starts, so that quitting a poor one does not earn another. */
export function playDaily(day: string): void {
  const isFirstTry = !(day in playerProgress.current.dailies);
  if (isFirstTry)
    playerProgress.add({ dailies: { [day]: { startedAt: Date.now(), score: null, replay: '' } } });
  launch({
    origin: isFirstTry ? 'daily' : 'retry',
    setup: newSetup(dailySeed(day), { assist: playsWithAssist() }, DAILY_RULES_VERSION)
  });
}

export function dayName(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
}
