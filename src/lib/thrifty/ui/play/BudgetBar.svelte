<script lang="ts">
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { budgetLevel } from './budget-level';

  let { remaining, budget }: { remaining: number; budget: number } = $props();
  const level = $derived(budgetLevel({ remaining, budget }));
  const slide = $derived(`translateX(${Math.min(1, remaining / budget) * 100 - 100}%)`);
</script>

<div
  class="budget {level}"
  role="meter"
  aria-label="Budget"
  aria-valuemin={0}
  aria-valuemax={Math.max(budget, remaining)}
  aria-valuenow={remaining}
  aria-valuetext={formatMoney(remaining)}
>
  <p><span class="label">Budget</span> <b>{formatMoney(remaining)}</b></p>
  <div class="track">
    <i class="spent" style:transform={slide}></i>
    <i class="left" style:transform={slide}></i>
  </div>
</div>

<style>
  .budget {
    --to: var(--bad);
    grid-area: budget;
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .good {
    --to: var(--good);
  }
  .fair {
    --to: var(--gold);
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 0.35rem;
  }
  b {
    min-width: 2.65em;
    color: var(--to);
    font-size: 1.45rem;
    line-height: 1;
  }
  .track {
    position: relative;
    flex: auto;
    height: 1rem;
    contain: strict;
    overflow: hidden;
    border-radius: 0.3rem;
    outline: 2px solid var(--line);
    background: #0008;
    transform: skewX(-14deg);
  }
  /* Half the budget, which the Thrifty combo asks for. */
  .track::after {
    content: '';
    position: absolute;
    inset: 0 50%;
    margin: 0 -1px;
    background: var(--stage);
  }
  i {
    position: absolute;
    inset: 0;
  }
  .left {
    background:
      linear-gradient(#fff5, #fff0 55%),
      linear-gradient(90deg, #0007, #0000) var(--to);
    transition: transform 0.2s;
  }
  .spent {
    background: #fff;
    transition: transform 0.4s 0.35s;
  }
  :is(.low, .alert, .critical) .track {
    outline-color: var(--bad);
    animation: throb 0.4s infinite alternate;
  }
  .critical {
    animation: shake 0.12s 6;
  }
  @keyframes shake {
    25% {
      transform: translateX(-0.3rem);
    }
    75% {
      transform: translateX(0.3rem);
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .budget {
      display: block;
    }
    p {
      justify-content: space-between;
      margin-bottom: 0.2rem;
    }
    b {
      font-size: 2.9rem;
      text-align: right;
    }
    .track {
      height: 1.4rem;
      margin: 0 0.2rem;
    }
  }
</style>
