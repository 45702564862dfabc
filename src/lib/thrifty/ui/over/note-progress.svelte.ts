import { untrack } from 'svelte';
import { venue } from '$lib/event/venue.svelte';
import { isBlind, shortId } from '$lib/thrifty/progress/record';
import { leadOver } from '$lib/thrifty/rules/compare';
import { meritOf } from '$lib/thrifty/rules/score';
import { testHook } from '$lib/device/test-hook';
import type { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
import type { Ending } from '$lib/thrifty/ui/flow.svelte';
import { diary } from '$lib/thrifty/ui/progress/diary.svelte';

/**
 * Adds a game to the player's progress, and returns whether it beat an earlier best. Call it while
 * a component starts.
 */
export function noteProgress({ record, plan, results }: Ending, coaching: Coaching): boolean {
  const { run } = record;
  const { tuning } = coaching.game.round;
  if (!venue.policy.remembersPlayer || (testHook.debug && !testHook.isOn)) return false;
  const isCounted = isBlind(plan.origin);
  const { bests, games } = diary.current;
  const isNew = !games.some(({ id }) => id === shortId(run.id));

  $effect(() =>
    untrack(() => {
      if (isCounted) diary.noteGame({ ...record, run: { ...run, origin: plan.origin } });
      if (plan.rival)
        diary.noteFeat({ hasBeatenGhost: leadOver(tuning, results, plan.rival.results) > 0 });
    })
  );
  $effect(() => {
    const { percent } = coaching;
    if (isCounted && percent !== null && plan.setup.options.mode === 'classic')
      untrack(() => diary.noteFeat({ percentOfPar: percent }));
  });
  return (
    isCounted && isNew && meritOf(tuning, run.score - (bests[run.ruleset]?.score ?? run.score)) > 0
  );
}
