<script lang="ts">
  import { money } from '$lib/core/money';
  import { formatNumber, plural } from '$lib/core/format';
  import { importStatement, reconcile, statementEntry } from '$lib/quest/bank/reconcile';
  import { recordOf, type Inclusions } from '$lib/quest/bank/record';
  import type { Statement } from '$lib/quest/bank/statement/read';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import { formatDate } from '$lib/quest/text';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import AmountForm from './AmountForm.svelte';
  import InclusionQuestions from './InclusionQuestions.svelte';
  import PaymentRows from './PaymentRows.svelte';

  let { statement, ondone }: { statement: Statement; ondone: () => void } = $props();

  const quest = useQuest();
  const { accounts } = $derived(quest.ledger);
  const found = $derived(reconcile(accounts, statement, today()));
  const { payments, rival, asOf } = $derived(found);
  const importedBefore = $derived(statement.payments.length - payments.length);

  let isUsed = $derived(found.seemsNewest);
  let typedClosing = $state<number | null>(null);
  let answers = $state.raw<Inclusions>({});
  let problem = $state('');

  const closing = $derived(isUsed ? (statement.closing ?? typedClosing) : null);
  const balance = $derived(
    closing === null ? recordOf(accounts).balance : { date: asOf, cents: closing }
  );
  const questions = $derived(isUsed ? found.ifUsed : found.ifKept);
  const entry = $derived(statementEntry(accounts, found, { closing, answers }, today()));
  const saved = $derived(accounts.saved + (entry?.saved ?? 0));
  const pledged = $derived(accounts.pledged + (entry?.pledged ?? 0));

  function runImport(): void {
    quest
      .transact('import', () => importStatement(quest.ledger, statement, { closing, answers }))
      .then(ondone, (error) => (problem = explainFailure(error)));
  }
</script>

<div>
  <b>{plural(payments.length, ['# new payment', '# new payments'])}</b>
  {#if importedBefore}<small>
      Imported before, so not added again: {formatNumber(importedBefore)}
    </small>{/if}
  {#if statement.skipped}<small>
      Pending, not booked or without an amount, so left out: {formatNumber(statement.skipped)}
    </small>{/if}
  {#if payments.length > 0}<PaymentRows {payments} first={3} />{/if}
</div>
{#if rival}
  <Choice
    legend="Which balance is newer?"
    options={{
      ledger: `Mine: ${money(rival.cents)} on ${formatDate(rival.date)}`,
      statement:
        statement.closing === null
          ? `The file’s: ${formatDate(asOf)}`
          : `The file’s: ${money(statement.closing)} on ${formatDate(asOf)}`
    }}
    value={isUsed ? 'statement' : 'ledger'}
    onchange={(chosen) => ([isUsed, answers] = [chosen === 'statement', {}])}
  />
{/if}
{#if !isUsed && payments.length === 0}
  <p role="status">There is nothing new in this statement.</p>
{:else if isUsed && closing === null}
  <AmountForm
    label="The file has no balance. What was it at the end of {formatDate(asOf)}?"
    action="Use this balance"
    onamount={(cents) => (typedClosing = cents)}
  />
{:else}
  {#if balance && questions.length > 0}<InclusionQuestions
      {balance}
      {questions}
      bind:answers
    />{/if}
  <p role="status">
    {#if !entry}Answer Yes or No, so that your money counts once.
    {:else if saved < 0}
      That would leave less than nothing. Check whether the balance includes what you took out.
    {:else}
      {#if entry.saved === 0}Your savings account stays at <b>{money(saved)}</b>.
      {:else}
        Your savings account shows {money(accounts.saved)} now, and will show
        <b>{money(saved)}</b> after the import.
      {/if}
      {#if (closing ?? 0) < 0}<small>An overdrawn account counts as no savings.</small>{/if}
      {#if pledged > 0}<small>
          You will also still have {money(pledged)} of open pledges.
        </small>{/if}
    {/if}
  </p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="button go" disabled={!entry || saved < 0} onclick={runImport}>Import</button>
{/if}
<small>Only dates and amounts are kept. The file never leaves this device.</small>

<style>
  small {
    display: block;
  }
</style>
