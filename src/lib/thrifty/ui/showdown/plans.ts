import { newSeed } from '$lib/device/identity';
import { testHook } from '$lib/device/test-hook';
import { venue } from '$lib/event/venue.svelte';
import { setupAt } from '$lib/thrifty/event-rules';
import type { Plan } from '$lib/thrifty/session/state';
import { playsWithAssist } from '$lib/thrifty/ui/assist';

/** A Showdown between two people on this screen. Like a race, it is on no board. */
export function friendPlan(): Plan {
  const options = { mode: 'showdown', rival: 'player', assist: playsWithAssist() } as const;
  return { origin: 'link', setup: setupAt(venue.settings, testHook.seed ?? newSeed(), options) };
}
