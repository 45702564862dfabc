import { untrack } from 'svelte';
import { venue } from '$lib/event/venue.svelte';
import { isUnseenDeal, shortId } from '$lib/thrifty/progress/record';
import { leadOver } from '$lib/thrifty/rules/compare';
import { testHook } from '$lib/device/test-hook';
import { meritOf } from '$lib/thrifty/rules/ruleset';
import type { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
import type { Ending } from '$lib/thrifty/ui/flow.svelte';
import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';

/**
 * Adds a game to the player's progress, and returns whether it beat an earlier best. Call it while
 * a component starts.
 */
export function recordProgress({ record, plan, results }: Ending, coaching: Coaching): boolean {
  const { run } = record;
  const { rules } = coaching.game.round;
  if (!venue.policy.remembersPlayer || (testHook.debug && !testHook.isOn)) return false;
  const isCounted = isUnseenDeal(plan.origin);
  const { bests, games } = playerProgress.current;
  const isNew = !games.some(({ id }) => id === shortId(run.id));

  $effect(() =>
    untrack(() => {
      if (isCounted) playerProgress.addGame({ ...record, run: { ...run, origin: plan.origin } });
      if (plan.rival)
        playerProgress.checkAchievements({
          hasBeatenGhost: leadOver(rules, results, plan.rival.results) > 0
        });
    })
  );
  $effect(() => {
    const { percent } = coaching;
    if (isCounted && percent !== null && plan.setup.options.mode === 'classic')
      untrack(() => playerProgress.checkAchievements({ percentOfPar: percent }));
  });
  return (
    isCounted && isNew && meritOf(rules, run.score - (bests[run.ruleset]?.score ?? run.score)) > 0
  );
}
