<script lang="ts">
  import { formatDecimal, formatPercent } from '$lib/core/format';
  import type { Gear } from '$lib/thrifty/rules/round';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { spendingOf } from './figures';

  /** Leave `percentOfPar` out while the turn is being played. */
  let { slots, percentOfPar }: { slots: (Gear | null)[]; percentOfPar?: number | null } = $props();

  const { spend, efficiency } = $derived(spendingOf(slots));
</script>

<dl>
  <div>
    <!-- @wc-context: noun -->
    <dt class="label">Spend</dt>
    <dd class="display">{formatMoney(spend)}</dd>
  </div>
  <div>
    <dt class="label">Efficiency</dt>
    <dd class="display">{efficiency === null ? '–' : `×${formatDecimal(efficiency, 2)}`}</dd>
  </div>
  {#if percentOfPar !== undefined}
    <div>
      <dt class="label">Of par</dt>
      <dd class="display">{percentOfPar === null ? '…' : formatPercent(percentOfPar / 100)}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: flex;
    justify-content: space-around;
    text-align: center;
  }
  dd {
    color: var(--gold);
    font-size: 1.25em;
  }
</style>
