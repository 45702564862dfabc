<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { signedEuros } from '$lib/quest/bank/euros';
  import type { Payment } from '$lib/quest/bank/ledger';
  import { shownDate } from '$lib/quest/bank/statement/dates';

  let { payments, first }: { payments: Payment[]; first: number } = $props();

  const MORE = 100;
  let more = $state(0);
  const shown = $derived(payments.slice(-(first + more)).reverse());
</script>

<table aria-label="Payments">
  <tbody>
    {#each shown as { date, cents }, at (at)}
      <tr><th scope="row">{shownDate(date)}</th><td>{signedEuros(cents)}</td></tr>
    {/each}
  </tbody>
</table>
{#if payments.length > shown.length}
  <button type="button" class="button" onclick={() => (more += MORE)}>
    Show more of the {formatNumber(payments.length - shown.length)} older
  </button>
{/if}

<style>
  th {
    font-weight: inherit;
  }
  button {
    width: 100%;
  }
</style>
