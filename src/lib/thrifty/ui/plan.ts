import { newSeed } from '$lib/device/identity';
import { testHook } from '$lib/device/test-hook';
import { venue } from '$lib/event/venue.svelte';
import { setupAt } from '$lib/thrifty/event-rules';
import type { Mode } from '$lib/thrifty/rules/constants';
import type { Plan } from '$lib/thrifty/session/state';
import { playsWithAssist } from './assist';

export function freshPlan(mode: Mode = venue.policy.frontGame): Plan {
  const options = { assist: playsWithAssist(), mode };
  return { origin: 'fresh', setup: setupAt(venue.settings, testHook.seed ?? newSeed(), options) };
}
