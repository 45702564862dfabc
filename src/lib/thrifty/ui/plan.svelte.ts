import { newSeed } from '$lib/device/identity';
import { venue } from '$lib/event/venue.svelte';
import type { Origin } from '$lib/thrifty/boards/run';
import { setupAt } from '$lib/thrifty/event-rules';
import type { Mode } from '$lib/thrifty/rules/constants';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Setup } from '$lib/thrifty/rules/setup';
import type { Ghost } from '$lib/thrifty/stage/protocol';
import { testHook } from '$lib/device/test-hook';
import { playsWithAssist } from './assist';

export interface Rival extends Ghost {
  results: RoundResult[];
}

/** A game that is about to be played. */
export interface Plan {
  origin: Origin;
  setup: Setup;
  rival?: Rival;
  /** For one round tried again, the replay of the game that it came from. */
  wholeGame?: string;
}

export function freshPlan(mode: Mode = 'classic'): Plan {
  const options = { assist: playsWithAssist(), mode };
  return { origin: 'fresh', setup: setupAt(venue.settings, testHook.seed ?? newSeed(), options) };
}

class Waiting {
  plan = $state.raw<Plan | null>(null);
}

/** A plan that another screen has left for the game to pick up. */
export const waiting = new Waiting();
