<script lang="ts">
  import { countOf } from '$lib/core/format';
  import type { Move } from '$lib/riskbag/rules/match';
  import { totalOf, tradesFor } from '$lib/riskbag/rules/pieces';
  import { ITEM_COSTS, RULES, type Item } from '$lib/riskbag/rules/tuning';
  import type { View } from '$lib/riskbag/rules/view';
  import { CARDS } from '$lib/riskbag/text';
  import { takeFocus } from '$lib/ui/attachments';
  import Card from './Card.svelte';
  import Counts from './Counts.svelte';
  import TradeDialog from './TradeDialog.svelte';

  let { view, onmove }: { view: View; onmove: (...moves: Move[]) => void } = $props();

  const { vault } = $derived(view.seats[view.you]);
  // Sold cards keep their places, so that a second tap cannot land on another.
  let shelf: Item[] = [];
  const shown = $derived(
    (shelf = view.offers.every((item) => shelf.includes(item)) ? shelf : view.offers)
  );
  let isTrading = $state(false);

  function buy(item: Item): void {
    const trades = tradesFor(vault, ITEM_COSTS[item]) ?? [];
    onmove(...trades.map((trade): Move => ({ type: 'trade', ...trade })), { type: 'buy', item });
  }
</script>

<section aria-label="Black Market">
  <h2 class="neon" tabindex="-1" {@attach takeFocus}>Black Market</h2>
  <ul aria-label="Your offers">
    {#each shown as item (item)}
      {const isSold = $derived(!view.offers.includes(item))}
      {const trades = $derived(tradesFor(vault, ITEM_COSTS[item]))}
      <li class={{ sold: isSold }}>
        <div><Card {item} /></div>
        <button class="button go" aria-disabled={isSold || !trades} onclick={() => buy(item)}>
          {#if isSold}Bought{:else if !trades}Too dear{:else}Buy{/if}
          <span class="unseen">{CARDS[item].name}</span>
          {#if !isSold && trades?.length}<small>with {countOf(trades.length, 'trade')}</small>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    <p class="grow"><span class="label">Your vault</span> <Counts of={vault} /></p>
    <button
      class="button"
      disabled={totalOf(vault) < RULES.tradeGives}
      onclick={() => (isTrading = true)}
    >
      Trade
    </button>
    <button class="button primary" onclick={() => onmove({ type: 'leaveMarket' })}>Done</button>
  </div>
</section>

{#if isTrading}<TradeDialog {vault} {onmove} onclose={() => (isTrading = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, auto) auto / minmax(0, 1fr);
    align-content: space-evenly;
    gap: 0.35rem;
    height: 100%;
  }
  h2 {
    font-size: 1.35rem;
    text-align: center;
  }
  ul {
    --picture: clamp(1.8rem, 100 * var(--vh) - 36.5rem, 4.6rem);
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
  li {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.35rem;
    animation: rise-in 0.3s;
  }
  .sold div {
    filter: grayscale(1);
  }
  li button {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 0;
  }
  small {
    font-size: 0.7rem;
  }
  p {
    display: grid;
    justify-items: start;
    font-size: 1.15rem;
  }
  @media (min-aspect-ratio: 6/5) {
    ul {
      --picture: clamp(1.6rem, 50 * var(--vh) - 11rem, 5rem);
    }
  }
</style>
