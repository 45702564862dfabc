<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { wholeMoney } from '$lib/core/money';
  import * as life from '$lib/quest/rules/life/assumptions';
  import { percent } from '$lib/quest/text';

  const { BAUSPARER, EXIT_FEES, HOME_LOAN, MARKET, RATES, SPARE } = life;
  const move = (rate: number): string => (rate > 0 ? '+' : '') + percent(rate);
  const range = ([least, most]: readonly number[]): string => `${move(least)} to ${move(most)}`;
</script>

<details class="card">
  <summary>What this life assumes</summary>
  <ul class="stack">
    <li>
      <b>Spare money</b> grows from {wholeMoney(SPARE[0])} to {wholeMoney(SPARE[SPARE.length - 1])}
      a month. The current account gets {wholeMoney(life.POCKET_MONEY)} a year, and what you leave in
      it is spent on living.
    </li>
    <li>
      <b>Your score</b> is your joy, plus a point for each {wholeMoney(life.CENTS_PER_POINT)} that you
      have at the end, less debt. The more you spend on living, the less joy the next bit brings.
    </li>
    <li>
      <b>The emergency fund</b> pays {percent(RATES.fund)} a year. A bill that it cannot cover costs joy.
    </li>
    <li>
      <b>The Sparplan</b> is a bank’s, at a fixed {percent(RATES.sparplan)}. Taking money out early
      costs
      {percent(EXIT_FEES.sparplan)} of it.
    </li>
    <li>
      <b>The ETF</b> moves by {range(MARKET.usual)} a year, at random. One crash moves it by
      {range(MARKET.crash)}, and the next two years by {range(MARKET.recovery)}. It costs
      {percent(life.ETF_YEARLY_FEE)} a year, and {percent(EXIT_FEES.etf)} to sell.
    </li>
    <li>
      <b>The Bausparer</b> costs {wholeMoney(BAUSPARER.fee)}, pays {percent(RATES.bausparer)} and cannot
      pay bills. Half of all lives offer a flat. If you buy it, you borrow {formatNumber(
        BAUSPARER.loanTimes
      )} times your Bausparer, up to {wholeMoney(BAUSPARER.mostLoan)}, at {percent(
        BAUSPARER.loanRate
      )} where a bank asks
      {percent(HOME_LOAN.bankRates[0])} to {percent(HOME_LOAN.bankRates[1])}. The interest that this
      spares over {HOME_LOAN.years} years counts for your score.
    </li>
    <li>
      <b>Debt</b> costs {percent(RATES.debt)} a year, and is repaid first, with up to half of what is
      spare.
    </li>
    <li>
      These numbers are made up for a game, and leave out tax, inflation and state bonuses. They
      promise no return, and are not advice.
    </li>
  </ul>
</details>

<style>
  details.card {
    display: block;
    padding-block: 0;
  }
  ul {
    padding-bottom: 0.75rem;
    font-size: 0.85rem;
  }
</style>
