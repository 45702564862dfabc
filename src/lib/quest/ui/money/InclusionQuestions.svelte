<script lang="ts">
  import { money } from '$lib/core/money';
  import { formatNumber, plural } from '$lib/core/format';
  import type { Question } from '$lib/quest/bank/reconcile';
  import type { Inclusions, LoggedAmount } from '$lib/quest/bank/record';
  import { formatDate } from '$lib/quest/text';
  import Choice from '$lib/ui/Choice.svelte';

  interface Props {
    balance: { date: string; cents: number };
    questions: Question[];
    answers: Inclusions;
  }

  let { balance, questions, answers = $bindable() }: Props = $props();

  const SHOWN_PER_TAP = 50;
  let count = $state(5);
  /** Those that need an answer come first, and then the newest. */
  const sorted = $derived(
    [...questions]
      .reverse()
      .sort((a, b) => Number(a.guess !== undefined) - Number(b.guess !== undefined))
  );
  const unanswered = $derived(
    questions.filter(({ amount, guess }) => (answers[amount.index] ?? guess) === undefined)
  );

  function answer(asked: Question[], isIncluded: boolean): void {
    const given = asked.map(({ amount }) => [amount.index, isIncluded]);
    answers = { ...answers, ...Object.fromEntries(given) };
  }

  function describe({ cents, date, isPledge }: LoggedAmount): string {
    const [amount, day] = [money(Math.abs(cents)), formatDate(date)];
    if (isPledge) return `${amount} pledged on ${day}`;
    return cents > 0 ? `${amount} put aside on ${day}` : `${amount} taken out on ${day}`;
  }
</script>

<div class="stack">
  <p>
    <b>
      {plural(
        questions.length,
        [
          'Does the balance of {amount} on {day} already include this?',
          'Does the balance of {amount} on {day} already include these?'
        ],
        { amount: money(balance.cents), day: formatDate(balance.date) }
      )}
    </b>
  </p>
  <ul aria-label="Logged amounts">
    {#each sorted.slice(0, count) as question (question.amount.index)}
      {const { amount, payment, guess } = $derived(question)}
      {const chosen = $derived(answers[amount.index] ?? guess)}
      <li class="row">
        <p class="grow">
          {describe(amount)}
          {#if payment}
            {const [paid, day] = $derived([
              money(Math.abs(payment.cents)),
              formatDate(payment.date)
            ])}
            <small>
              {payment.cents === amount.cents
                ? `Looks like the bank’s ${paid} on ${day}`
                : `Looks like part of the bank’s ${paid} on ${day}`}
            </small>{/if}
        </p>
        <div class="answer">
          <Choice
            legend={describe(amount)}
            hideLegend
            options={{ yes: 'Yes', no: 'No' } as Record<string, string>}
            value={chosen === undefined ? '' : chosen ? 'yes' : 'no'}
            onchange={(value) => answer([question], value === 'yes')}
          />
        </div>
      </li>
    {/each}
  </ul>
  {#if questions.length > count}
    <button class="button" onclick={() => (count += SHOWN_PER_TAP)}>
      Show more amounts ({formatNumber(questions.length - count)})
    </button>
  {/if}
  {#if unanswered.length > 2}
    <div class="buttons">
      <button class="button" onclick={() => answer(unanswered, true)}>Yes to the rest</button>
      <button class="button" onclick={() => answer(unanswered, false)}>No to the rest</button>
    </div>
  {/if}
</div>

<style>
  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }
  small {
    display: block;
  }
  .answer {
    flex: none;
  }
</style>
