<script lang="ts">
  import { wholeMoney } from '$lib/core/money';
  import {
    monthsToReach,
    paidIn,
    project,
    roundedInterest,
    type Plan
  } from '$lib/quest/rules/projection';
  import { GOAL } from '$lib/quest/rules/tuning';
  import { goalText, monthName, formatMonths } from '$lib/quest/text';
  import Curve from './Curve.svelte';
  import PlanControls from './PlanControls.svelte';

  interface Props {
    balance: number;
    plan: Plan;
    /** The current month, counted from year 0. */
    month: number;
    onplan: (plan: Plan) => void;
    isBrief?: boolean;
  }

  let { balance, plan, month, onplan, isBrief = false }: Props = $props();

  /** How far the curve runs if the goal is already reached, or never will be. */
  const OPEN_MONTHS = 360;
  const MOST_ROWS = 40;
  const toGoal = $derived(monthsToReach(GOAL, balance, plan));
  const months = $derived(toGoal || OPEN_MONTHS);
  const step = $derived(months <= 24 ? 1 : 12 * Math.ceil(months / 12 / MOST_ROWS));
  const rows = $derived(
    Array.from({ length: Math.ceil(months / step) + 1 }, (_, at) => Math.min(months, at * step))
  );
</script>

<h2 aria-live="polite">
  {goalText(month, toGoal)}
  {#if toGoal}<small>{/* @wc-context: time */ `${formatMonths(toGoal)} to go`}</small>{/if}
</h2>
<Curve {balance} {plan} {month} {months} --height={isBrief ? '6rem' : '9rem'} />
<PlanControls {plan} {onplan} />
<small>
  This example leaves out tax, fees and inflation. It is not a promise or financial advice.
</small>
{#if !isBrief}
  <details>
    <summary>The curve as a table</summary>
    <table>
      <thead>
        <tr>
          <th scope="col">Month</th><th scope="col">Paid in</th><th scope="col">Interest</th><th
            scope="col"
          >
            Total
          </th>
        </tr>
      </thead>
      <tbody>
        {#each rows as at (at)}
          {const total = $derived(project(balance, plan, at))}
          {const paid = $derived(paidIn(balance, plan, at))}
          <tr>
            <th scope="row">{monthName(month + at)}</th>
            <td>{wholeMoney(paid)}</td><td>{wholeMoney(roundedInterest(total, paid))}</td><td>
              {wholeMoney(total)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
{/if}

<style>
  h2 small {
    display: inline-block;
    font-family: system-ui, sans-serif;
    font-weight: 500;
  }
  details {
    margin: -0.6rem 0;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    tr {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      border-top: 1px solid var(--line);
    }
    tr :is(th, td) {
      border: 0;
    }
  }
</style>
