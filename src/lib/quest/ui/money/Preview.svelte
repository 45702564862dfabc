<script lang="ts">
  import { countOf, formatNumber } from '$lib/core/format';
  import { euros } from '$lib/quest/bank/euros';
  import type { OwnSavings } from '$lib/quest/bank/own-savings';
  import { reconcile } from '$lib/quest/bank/reconcile';
  import { shownDate } from '$lib/quest/bank/statement/dates';
  import type { Statement } from '$lib/quest/bank/statement/read';
  import { problemOf } from '$lib/quest/ui/problem';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import AmountForm from './AmountForm.svelte';
  import PaymentRows from './PaymentRows.svelte';

  let { statement, bank, ondone }: { statement: Statement; bank: OwnSavings; ondone: () => void } =
    $props();

  const quest = useQuest();
  const { accounts } = quest.book;
  const { payments, recognised, lately, pledgesMet, newerBalance } = $derived(
    reconcile(accounts, statement)
  );
  const known = $derived(statement.payments.length - payments.length);
  let closing = $derived(statement.closing);
  let trusted = $derived(newerBalance ? 'ledger' : 'statement');
  /** Asked, because the file cannot tell. */
  let lateMoney = $state('');
  const since = $derived(lateMoney === 'extra' ? lately.cents : 0);
  const mustAsk = $derived(trusted === 'statement' && lately.cents !== 0);
  let problem = $state('');

  function take(): void {
    quest
      .deal('import', () =>
        bank.takeStatement(
          statement,
          trusted === 'statement' ? closing : null,
          lateMoney === 'held'
        )
      )
      .then(ondone, (error) => (problem = problemOf(error)));
  }
</script>

<div>
  <b>{countOf(payments.length, 'new payment')}</b>
  {#if known}<small>{formatNumber(known)} already imported, and not added again.</small>{/if}
  {#if recognised}<small>
      {formatNumber(recognised)} already logged or pledged by you, and counted once.
    </small>{/if}
  {#if statement.skipped}<small>
      {countOf(statement.skipped, 'row')} pending or not booked, and left out.
    </small>{/if}
</div>
{#if payments.length === 0}
  <p role="status">There is nothing new in this statement.</p>
{:else}
  <div><PaymentRows {payments} first={4} /></div>
  {#if newerBalance}
    <Choice
      legend="Your balance of {shownDate(newerBalance)} is newer"
      options={{ ledger: 'Keep mine', statement: 'Use the statement’s' }}
      value={trusted}
      onchange={(chosen) => (trusted = chosen)}
    />
  {/if}
  {#if trusted === 'statement' && closing === null}
    <AmountForm
      label="The file has no balance. What was it at the end of {shownDate(statement.asOf)}?"
      action="Use this balance"
      onamount={(cents) => (closing = cents)}
    />
  {:else}
    {#if mustAsk}
      <Choice
        legend="You logged {euros(lately.cents)} lately. Is it in the statement’s {euros(
          closing ?? 0
        )}?"
        options={{ held: 'Yes, it is', extra: 'No, it came after' }}
        value={lateMoney}
        onchange={(chosen) => (lateMoney = chosen)}
      />
    {/if}
    <p>
      {#if trusted === 'statement' && closing !== null}
        Savings account: {euros(accounts.saved)} now, <b>{euros(Math.max(0, closing + since))}</b>
        after this.
        {#if closing + since < 0}<small>An overdrawn account counts as no savings.</small>{/if}
      {:else}Your savings account stays at <b>{euros(accounts.saved)}</b>.{/if}
      {#if accounts.pledged > pledgesMet}<small>
          {euros(accounts.pledged - pledgesMet)} stays pledged, on top of that.
        </small>{/if}
    </p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button go" disabled={mustAsk && !lateMoney} onclick={take}>Import</button>
  {/if}
  <small>Only dates and amounts are kept. The file goes nowhere.</small>
{/if}

<style>
  small {
    display: block;
  }
</style>
