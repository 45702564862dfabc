<script lang="ts">
  import { untrack } from 'svelte';
  import { fail } from '$lib/core/errors/error';
  import { formatDecimal } from '$lib/core/format';
  import { shortMoney } from '$lib/core/money';
  import { newId } from '$lib/device/identity';
  import { checkAmount } from '$lib/quest/bank/bank';
  import { MAX_GOAL_NAME, MOST_GOALS, type Goal } from '$lib/quest/rules/goals';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import AmountForm from '$lib/quest/ui/money/AmountForm.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import type { GoalBook } from './goal-book.svelte';

  let { book, goal, onclose }: { book: GoalBook; goal: Goal | null; onclose: () => void } =
    $props();

  const quest = useQuest();
  const old = untrack(() => goal);
  const id = old?.id ?? newId();
  const { saved } = $derived(quest.ledger.accounts);
  const isFirst = $derived(book.goals.list.length === 0);
  let name = $state(old?.name ?? '');
  let date = $state(old?.date ?? '');
  let typed = $state(old ? formatDecimal(old.cents / 100, 2) : '');
  let countsSaved = $state(false);

  function keep(cents: number): void {
    if (!name.trim()) fail('goal.noName');
    if (date !== old?.date && !(/^\d{4}-/.test(date) && date > today())) fail('goal.dateNotAhead');
    checkAmount(cents);
    if (book.goals.list.filter((other) => other.id !== id).length >= MOST_GOALS)
      fail('goal.tooMany', { limit: MOST_GOALS });
    const reachedAt = old && cents <= old.cents ? old.reachedAt : undefined;
    const kept = countsSaved ? 0 : saved;
    book.put({ id, name: name.trim(), cents, date, reachedAt }, isFirst ? kept : undefined);
    onclose();
  }

  function remove(removed: Goal): void {
    book.remove(removed);
    quest.notice = { text: 'Goal removed. Your savings are unchanged.' };
    onclose();
  }
</script>

<Dialog title={old ? 'Edit goal' : 'A new goal'} {onclose}>
  <label>
    What for?
    <input
      class="field"
      maxlength={MAX_GOAL_NAME}
      autocomplete="off"
      placeholder="Driving licence"
      bind:value={name}
    />
  </label>
  <label>
    By when? <input class="field" type="date" min={today()} max="9999-12-31" bind:value={date} />
  </label>
  {#if isFirst && saved > 0}
    <Toggle
      label="Count the {shortMoney(saved)} that I already have"
      checked={countsSaved}
      onchange={(on) => (countsSaved = on)}
    />
  {/if}
  <AmountForm label="How much?" action="Set the goal" bind:typed onamount={keep} />
  {#if old}<button class="button" onclick={() => remove(old)}>Remove this goal</button>{/if}
</Dialog>
