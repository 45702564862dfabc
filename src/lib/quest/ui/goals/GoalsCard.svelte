<script lang="ts">
  import { shortMoney } from '$lib/core/money';
  import { monthlyNeeded, MOST_GOALS, type Goal, type GoalProgress } from '$lib/quest/rules/goals';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import { formatDate } from '$lib/quest/text';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import type { GoalBook } from './goal-book.svelte';
  import GoalDialog from './GoalDialog.svelte';
  import GoalMap from './GoalMap.svelte';

  let { book }: { book: GoalBook } = $props();

  const quest = useQuest();
  const { progress, goals } = $derived(book);
  let edited = $state.raw<Goal | 'new' | null>(null);

  const needOf = ({ goal, filled }: GoalProgress): number =>
    monthlyNeeded(goal.cents - filled, today(), goal.date);
  const ahead = $derived(progress.filter((one) => !one.isReached && one.goal.date >= today()));

  function noteOn(one: GoalProgress): string {
    const { goal, filled, isReached } = one;
    if (isReached)
      return `Reached! Its ${shortMoney(goal.cents)} count for no other goal until you remove it.`;
    const [have, need] = [filled, goal.cents].map(shortMoney);
    return goal.date < today()
      ? `${have} of ${need}. ${formatDate(goal.date)} has passed, so pick a new date.`
      : `${have} of ${need}. Needs ${shortMoney(needOf(one))} a month until ${formatDate(goal.date)}.`;
  }
</script>

<section class="card" aria-label="Your goals">
  <h2>Your goals</h2>
  {#if progress.length === 0}
    <small>What are you saving for? Name it, and it becomes a boss on your map.</small>
  {:else}
    <GoalMap {progress} />
    <ul class="stack">
      {#each progress as one (one.goal.id)}
        {const { name, cents } = $derived(one.goal)}
        <li class="row">
          <div class="grow">
            <b>{name}</b>
            <Meter
              label="Saved for {name}"
              value={one.isReached ? cents : one.filled}
              max={cents}
              colour="#3ecf6b"
            />
            <small>{noteOn(one)}</small>
          </div>
          <button class="button" aria-label="Edit {name}" onclick={() => (edited = one.goal)}>
            Edit
          </button>
        </li>
      {/each}
    </ul>
    {#if ahead.length > 0}
      <small>
        <span>
          In all you need {shortMoney(ahead.reduce((sum, one) => sum + needOf(one), 0))} a month, and
          your plan is {shortMoney(quest.profile.plan.monthly)}.
        </span>
        {goals.kept > 0
          ? `Savings above ${shortMoney(goals.kept)} fill the earliest goal first.`
          : 'Savings fill the earliest goal first.'}
        <span>A pledge counts once you have moved it.</span>
      </small>
    {/if}
  {/if}
  {#if progress.length < MOST_GOALS}
    <button class="button primary" onclick={() => (edited = 'new')}>Add a goal</button>
  {/if}
</section>
{#if edited}
  <GoalDialog {book} goal={edited === 'new' ? null : edited} onclose={() => (edited = null)} />
{/if}

<style>
  b {
    overflow-wrap: anywhere;
  }
  li button {
    flex: none;
  }
</style>
