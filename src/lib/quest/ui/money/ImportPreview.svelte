<script lang="ts">
  import { euros } from '$lib/core/euros';
  import { formatNumber } from '$lib/core/format';
  import type { OwnSavings } from '$lib/quest/bank/own-savings';
  import { reconcile } from '$lib/quest/bank/reconcile';
  import type { Statement } from '$lib/quest/bank/statement/read';
  import { formatDate } from '$lib/quest/text';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import AmountForm from './AmountForm.svelte';
  import PaymentRows from './PaymentRows.svelte';

  let { statement, bank, ondone }: { statement: Statement; bank: OwnSavings; ondone: () => void } =
    $props();

  const quest = useQuest();
  const { accounts } = quest.ledger;
  const { payments, matchedCount, recent, pledgesPaid, newerBalance } = $derived(
    reconcile(accounts, statement)
  );
  const importedBefore = $derived(statement.payments.length - payments.length);
  let closing = $derived(statement.closing);
  let balanceSource = $derived(newerBalance ? 'ledger' : 'statement');
  /** Whether the closing balance includes what was logged recently. The file cannot tell. */
  let includesRecent = $state('');
  const addedLater = $derived(includesRecent === 'no' ? recent.cents : 0);
  const mustAsk = $derived(balanceSource === 'statement' && recent.cents !== 0);
  let problem = $state('');

  function runImport(): void {
    quest
      .transact('import', () =>
        bank.importStatement(
          statement,
          balanceSource === 'statement' ? closing : null,
          includesRecent === 'yes'
        )
      )
      .then(ondone, (error) => (problem = explainFailure(error)));
  }
</script>

<div>
  <b>{payments.length === 1 ? '1 new payment' : `${formatNumber(payments.length)} new payments`}</b>
  {#if importedBefore}<small>
      Imported before, so not added again: {formatNumber(importedBefore)}
    </small>{/if}
  {#if matchedCount}<small>
      Already logged or pledged, so counted only once: {formatNumber(matchedCount)}
    </small>{/if}
  {#if statement.skipped}<small>
      Pending or not booked, so left out: {formatNumber(statement.skipped)}
    </small>{/if}
</div>
{#if payments.length === 0}
  <p role="status">There is nothing new in this statement.</p>
{:else}
  <div><PaymentRows {payments} first={4} /></div>
  {#if newerBalance}
    <Choice
      legend="Your balance from {formatDate(
        newerBalance
      )} is newer than this statement. Which one should count?"
      options={{ ledger: 'Keep mine', statement: 'Use the statement’s' }}
      value={balanceSource}
      onchange={(chosen) => (balanceSource = chosen)}
    />
  {/if}
  {#if balanceSource === 'statement' && closing === null}
    <AmountForm
      label="The file has no balance. What was it at the end of {formatDate(statement.asOf)}?"
      action="Use this balance"
      onamount={(cents) => (closing = cents)}
    />
  {:else}
    {#if mustAsk}
      <Choice
        legend="You recently logged {euros(recent.cents)}. Does the statement’s balance of {euros(
          closing ?? 0
        )} include it?"
        options={{ yes: 'Yes, it does', no: 'No, it came later' }}
        value={includesRecent}
        onchange={(chosen) => (includesRecent = chosen)}
      />
    {/if}
    <p>
      {#if balanceSource === 'statement' && closing !== null}
        Your savings account shows {euros(accounts.saved)} now, and will show
        <b>{euros(Math.max(0, closing + addedLater))}</b>
        after the import.
        {#if closing + addedLater < 0}<small>An overdrawn account counts as no savings.</small>{/if}
      {:else}Your savings account stays at <b>{euros(accounts.saved)}</b>.{/if}
      {#if accounts.pledged > pledgesPaid}<small>
          You will also still have {euros(accounts.pledged - pledgesPaid)} of open pledges.
        </small>{/if}
    </p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button go" disabled={mustAsk && !includesRecent} onclick={runImport}>
      Import
    </button>
  {/if}
  <small>Only dates and amounts are kept. The file never leaves this device.</small>
{/if}

<style>
  small {
    display: block;
  }
</style>
