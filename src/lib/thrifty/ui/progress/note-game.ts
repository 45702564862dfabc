import { testHook } from '$lib/device/test-hook';
import { venue } from '$lib/event/venue.svelte';
import type { Run } from '$lib/thrifty/boards/run';
import { dayOfDeal } from '$lib/thrifty/progress/daily';
import { isUnseenDeal } from '$lib/thrifty/progress/record';
import { leadOver } from '$lib/thrifty/rules/compare';
import { isRankable } from '$lib/thrifty/rules/facts';
import { meritOf, rulesetOf } from '$lib/thrifty/rules/ruleset';
import { leaderOf, type MatchRound } from '$lib/thrifty/rules/showdown/result';
import type { Ending, Plan } from '$lib/thrifty/session/state';
import { markDealSeen } from '$lib/thrifty/ui/daily/seen-deals';
import { playerProgress } from './player-progress.svelte';

const keepsProgress = (): boolean =>
  venue.policy.remembersPlayer && (testHook.isOn || !testHook.debug);

/** The daily's try is noted as it starts, so that quitting a poor one does not earn another. */
export function noteStart(
  { origin, setup }: Plan,
  { endedAt: startedAt, origin: playedAs }: Run
): void {
  const day = dayOfDeal(setup.seed, startedAt);
  if (!day || !venue.policy.remembersPlayer) return;
  if (playedAs !== 'daily') markDealSeen(day);
  if (origin !== 'link' && keepsProgress())
    playerProgress.add({
      dailies:
        day in playerProgress.current.dailies
          ? {}
          : { [day]: { startedAt, score: null, replay: '' } }
    });
}

/** Adds a game to the player's progress, and returns whether it beat an earlier best. */
export function noteEnding({ plan, record, results }: Ending): boolean {
  if (!keepsProgress()) return false;
  const { run } = record;
  const rules = rulesetOf(plan.setup);
  if (plan.rival)
    playerProgress.checkAchievements({
      hasBeatenGhost: rules.match
        ? leaderOf(results as MatchRound[]) === 0
        : leadOver(rules, results, plan.rival.results) > 0
    });
  if (!isUnseenDeal(plan.origin) || !isRankable(run)) return false;
  const best = playerProgress.current.bests[run.ruleset]?.score ?? run.score;
  playerProgress.addGame({ ...record, run: { ...run, origin: plan.origin } });
  return meritOf(rules, run.score - best) > 0;
}

/** Par is known only once the coach has searched the deal. */
export function notePar({ origin, setup }: Plan, percentOfPar: number): void {
  if (keepsProgress() && isUnseenDeal(origin) && setup.options.mode === 'classic')
    playerProgress.checkAchievements({ percentOfPar });
}
