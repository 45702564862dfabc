import { undoneIndexes } from '$lib/quest/bank/ledger';
import { NO_GOALS, progressOf } from '$lib/quest/rules/goals';
import type { Goal, GoalProgress, Goals } from '$lib/quest/rules/goals';
import { STAGES } from '$lib/quest/rules/world';
import { bossAppearanceAt, type FoeAppearance } from '$lib/quest/ui/game/foe-appearance';
import type { Quest } from '$lib/quest/ui/quest.svelte';

export const bossOfGoal = ({ id, name }: Goal): FoeAppearance => ({
  ...bossAppearanceAt((parseInt(id.slice(0, 6), 16) >>> 0) % STAGES),
  name
});

/** The goals of an open quest. Only money in the account fills them, and pledges do not. */
export class GoalBook {
  readonly goals: Goals;
  readonly progress: GoalProgress[];
  /** A goal that is reached, and whose celebration has not been dismissed. */
  readonly toCelebrate: Goal | undefined;

  constructor(private readonly quest: Quest) {
    this.goals = $derived(quest.profile.goals ?? NO_GOALS);
    const undone = $derived(undoneIndexes(quest.ledger.entries));
    const stands = (index?: number): boolean => index !== undefined && !undone.has(index);
    this.progress = $derived(progressOf(this.goals, quest.ledger.accounts.saved, stands));
    this.toCelebrate = $derived(
      this.progress.find(({ goal, isReached }) => isReached && !stands(goal.reachedAt))?.goal
    );
  }

  /** Adds the goal, or replaces the one with its id. */
  put(goal: Goal, kept = this.goals.kept): void {
    this.quest.updateProfile({ goals: { kept, list: [...this.without(goal), goal] } });
  }

  remove(goal: Goal): void {
    this.quest.updateProfile({ goals: { ...this.goals, list: this.without(goal) } });
  }

  markReached(goal: Goal): void {
    this.put({ ...goal, reachedAt: this.quest.ledger.entries.length - 1 });
  }

  private without({ id }: Goal): Goal[] {
    return this.goals.list.filter((goal) => goal.id !== id);
  }
}
