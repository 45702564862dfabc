<script lang="ts">
  import { money, signedMoney } from '$lib/core/money';
  import type { OwnSavings } from '$lib/quest/bank/own-savings';
  import { changesFor, correctable, isIncluded, isOnTop, recordOf } from '$lib/quest/bank/record';
  import { formatDate } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import InclusionDialog from './InclusionDialog.svelte';

  let { bank }: { bank: OwnSavings } = $props();

  const quest = useQuest();
  const { accounts } = $derived(quest.ledger);
  const record = $derived(recordOf(accounts));
  const { balance } = $derived(record);
  const amounts = $derived(correctable(record));
  let isChecking = $state(false);
</script>

{#if balance}
  <table aria-label="How it adds up">
    <tbody>
      <tr>
        <th scope="row">Balance on {formatDate(balance.date)}</th>
        <td>{money(balance.cents)}</td>
      </tr>
      {#if amounts.some(isOnTop)}
        <tr>
          <th scope="row">Logged since</th><td>{signedMoney(accounts.saved - balance.cents)}</td>
        </tr>
      {/if}
    </tbody>
  </table>
  {#if amounts.length > 0}
    <button class="button" onclick={() => (isChecking = true)}>Check what is counted</button>
    {#if isChecking}
      <InclusionDialog
        title="What is counted"
        {balance}
        questions={amounts.map((amount) => ({ amount, guess: isIncluded(amount) }))}
        savedAfter={(answers) => accounts.saved + changesFor(amounts, answers).saved}
        write={(answers) => bank.correct(answers)}
        onclose={() => (isChecking = false)}
      />
    {/if}
  {/if}
{/if}

<style>
  th {
    font-weight: inherit;
  }
</style>
