<script lang="ts">
  import { wholeEuros } from '$lib/core/euros';
  import * as life from '$lib/quest/rules/life/assumptions';
  import { signed } from './life-text';

  const { BAUSPARER, EXIT_FEES, HOME_LOAN, MARKET, RATES, SPARE } = life;
  const range = ([least, most]: readonly number[]): string =>
    `${signed(least)}% to ${signed(most)}%`;
</script>

<details class="card">
  <summary>What this life assumes</summary>
  <ul class="stack">
    <li>
      <b>Spare money</b> grows from {wholeEuros(SPARE[0])} to {wholeEuros(SPARE[SPARE.length - 1])}
      a month. The current account gets {wholeEuros(life.POCKET_MONEY)} a year, and what you leave in
      it is spent on living.
    </li>
    <li>
      <b>Your score</b> is your joy, plus a point for each {wholeEuros(life.CENTS_PER_POINT)} that you
      have at the end, less debt. Each further euro for living brings less joy than the one before.
    </li>
    <li>
      <b>The emergency fund</b> pays {RATES.fund}% a year. A bill that it cannot cover costs joy.
    </li>
    <li>
      <b>The Sparplan</b> is a bank’s, at a fixed {RATES.sparplan}%. Taking money out early costs
      {EXIT_FEES.sparplan}% of it.
    </li>
    <li>
      <b>The ETF</b> moves by {range(MARKET.usual)} a year, at random. One crash moves it by
      {range(MARKET.crash)}, and the next two years by {range(MARKET.recovery)}. It costs
      {life.ETF_YEARLY_FEE}% a year, and {EXIT_FEES.etf}% to sell.
    </li>
    <li>
      <b>The Bausparer</b> costs {wholeEuros(BAUSPARER.fee)}, pays {RATES.bausparer}% and cannot pay
      bills. Half of all lives offer a flat. If you buy it, you borrow {BAUSPARER.loanTimes} times your
      Bausparer, up to {wholeEuros(BAUSPARER.mostLoan)}, at {BAUSPARER.loanRate}% where a bank asks
      {HOME_LOAN.bankRates.join(' to ')}%. The interest that this spares over {HOME_LOAN.years} years
      counts for your score.
    </li>
    <li>
      <b>Debt</b> costs {RATES.debt}% a year, and is repaid first, with up to half of what is spare.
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
