<script lang="ts">
  import { shortMoney } from '$lib/core/money';
  import type { Plan } from '$lib/quest/rules/projection';
  import { MAX_YEARLY_PERCENT } from '$lib/quest/rules/tuning';
  import { percent } from '$lib/quest/text';
  import AmountForm from '$lib/quest/ui/money/AmountForm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { plan, onplan }: { plan: Plan; onplan: (plan: Plan) => void } = $props();

  /** Without cents. Small amounts get most of the slider. */
  const STOPS = [
    0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100, 125, 150, 200, 250, 300, 400, 500, 750, 1000,
    1500, 2000
  ];
  let isTyping = $state(false);

  function setMonthly(monthly: number): void {
    onplan({ ...plan, monthly });
    isTyping = false;
  }
</script>

<div>
  <span>Each month</span>
  <input
    type="range"
    aria-label="Each month"
    aria-valuetext={shortMoney(plan.monthly)}
    max={STOPS.length - 1}
    value={STOPS.findLastIndex((stop) => stop * 100 <= plan.monthly)}
    oninput={({ currentTarget }) => setMonthly(STOPS[currentTarget.valueAsNumber] * 100)}
  />
  <button
    class="button"
    aria-label="{shortMoney(plan.monthly)}: type the monthly amount"
    onclick={() => (isTyping = true)}
  >
    {shortMoney(plan.monthly)}
  </button>
  <span>Yearly rate</span>
  <input
    type="range"
    aria-label="Yearly rate"
    aria-valuetext={percent(plan.yearlyPercent)}
    max={MAX_YEARLY_PERCENT}
    step="0.25"
    value={plan.yearlyPercent}
    oninput={({ currentTarget }) => onplan({ ...plan, yearlyPercent: currentTarget.valueAsNumber })}
  />
  <b>{percent(plan.yearlyPercent)}</b>
</div>
{#if isTyping}
  <Dialog title="Each month" onclose={() => (isTyping = false)}>
    <AmountForm label="Amount" action="Use this amount" isFocused onamount={setMonthly} />
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(4.2rem, auto);
    align-items: center;
    gap: 0 0.5rem;
  }
  span {
    font-size: 0.85rem;
  }
  input {
    width: 100%;
    height: 44px;
    accent-color: var(--primary);
  }
  button {
    padding: 0 0.3rem;
  }
  b {
    text-align: center;
  }
</style>
