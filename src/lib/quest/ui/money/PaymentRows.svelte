<script lang="ts">
  import { signedMoney } from '$lib/core/money';
  import { formatNumber } from '$lib/core/format';
  import type { Payment } from '$lib/quest/bank/ledger';
  import { formatDate } from '$lib/quest/text';

  let { payments, first }: { payments: Payment[]; first: number } = $props();

  const SHOWN_PER_TAP = 100;
  let more = $state(0);
  const shown = $derived(payments.slice(-(first + more)).reverse());
</script>

<table aria-label="Payments">
  <tbody>
    {#each shown as { date, cents }, at (at)}
      <tr><th scope="row">{formatDate(date)}</th><td>{signedMoney(cents)}</td></tr>
    {/each}
  </tbody>
</table>
{#if payments.length > shown.length}
  <button type="button" class="button" onclick={() => (more += SHOWN_PER_TAP)}>
    Show older payments ({formatNumber(payments.length - shown.length)} more)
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
