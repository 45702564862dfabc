import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import type { Plan } from '$lib/thrifty/session/state';
import { freshPlan } from './plan';
import { session } from './session.svelte';

/** Starts a game from any screen. */
export function launch(plan: Plan): void {
  session.play(plan);
  if (page.route.id !== '/') void goto(resolve('/'));
}

/** The same deal as `game`, against its ghost. */
export function racePlan({ setup, inputs, results }: Game, name: string): Plan {
  // Par stops where the player did, but a race in Survival may go on.
  const isOpenEnded = rulesetOf(setup).endsOnFailure && results.length > 1;
  const options = isOpenEnded ? { ...setup.options, roundLimit: 0 } : setup.options;
  return { origin: 'link', setup: { ...setup, options }, rival: { name, inputs, results } };
}

/** One round of a game, as a game of its own. */
export function oneRoundOf(game: Game, index: number): Game {
  const skippedRounds = roundNumber(game.setup, index) - 1;
  return {
    ...game,
    setup: { ...game.setup, options: { ...game.setup.options, skippedRounds, roundLimit: 1 } },
    inputs: [game.inputs[index]],
    results: [game.results[index]]
  };
}

/** What "Go again" means: a new deal after a fresh game, and otherwise the same one. */
export function againPlan(plan: Plan): Plan {
  if (plan.origin === 'fresh') return freshPlan(plan.setup.options.mode);
  return plan.origin === 'daily' ? { ...plan, origin: 'retry' } : plan;
}
