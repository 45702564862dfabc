import { StoredState } from '$lib/device/stored-state.svelte';
import { testHook } from '$lib/device/test-hook';

const DAYS_KEPT = 5;

const stored = new StoredState('seen-dailies.1', { days: [] as string[] });

/** The day's deal was watched, or played in some other way than as the one counted try. */
export function markDealSeen(day: string): void {
  stored.update(({ days }) => ({
    days: [...days.filter((other) => other !== day), day].slice(-DAYS_KEPT)
  }));
}

/** Test runs keep a progress of their own, in which the daily can always be tried. */
export const isDealSeen = (day: string): boolean =>
  !testHook.isOn && stored.current.days.includes(day);
