import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import type { GhostRole, Plan } from '$lib/thrifty/session/state';
import { freshPlan } from './plan';
import { session } from './session.svelte';
import { friendPlan } from './showdown/plans';

/** Starts a game from any screen. */
export function launch(plan: Plan): void {
  session.play(plan);
  if (page.route.id !== '/') void goto(resolve('/'));
}

export const ghostName = (role: GhostRole): string =>
  ({ best: 'Your best', lastTry: 'Last try', unnamed: 'Rival' })[role];

/** The same deal as `game`, against its ghost. In Showdown, that is the rival. */
export function racePlan(
  { setup, inputs, results }: Game,
  { name, role = 'unnamed' }: { name?: string | null; role?: GhostRole }
): Plan {
  const { endsOnFailure, match } = rulesetOf(setup);
  const options = { ...setup.options };
  // Par stops where the player did, but a race in Survival may go on.
  if (endsOnFailure && results.length > 1) options.roundLimit = 0;
  if (match) options.rival = 'player';
  const ghost = name ? { name } : { name: ghostName(role), role };
  return { origin: 'link', setup: { ...setup, options }, rival: { ...ghost, inputs, results } };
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

/** What "Go again" means: a new deal after a fresh game or one between friends, and otherwise the same one. */
export function againPlan(plan: Plan): Plan {
  if (plan.origin === 'fresh') return freshPlan(plan.setup.options.mode);
  if (plan.setup.options.rival === 'player' && !plan.rival) return friendPlan();
  return plan.origin === 'daily' ? { ...plan, origin: 'retry' } : plan;
}
