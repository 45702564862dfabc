<script lang="ts">
  import { plural } from '$lib/core/format';
  import { colourOf } from '$lib/riskbag/art/avatars';
  import type { Item } from '$lib/riskbag/rules/items';
  import { lookOf, type Move } from '$lib/riskbag/rules/match';
  import { totalOf } from '$lib/riskbag/rules/pieces';
  import { rulesOf } from '$lib/riskbag/rules/rules-of';
  import { tradesFor } from '$lib/riskbag/rules/trades';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { cardName } from '$lib/riskbag/text/items';
  import { takeFocus } from '$lib/ui/attachments';
  import ItemCard from './ItemCard.svelte';
  import Lesson from './Lesson.svelte';
  import PieceCounts from './PieceCounts.svelte';
  import TradeDialog from './TradeDialog.svelte';

  interface Props {
    view: MatchView;
    lesson: string;
    onmove: (...moves: Move[]) => void;
  }

  let { view, lesson, onmove }: Props = $props();

  const rules = $derived(rulesOf(view));
  const { name, vault } = $derived(view.seats[view.you]);
  // Sold cards keep their places, so that a second tap cannot land on another.
  let firstOffers: Item[] = [];
  const shown = $derived(
    (firstOffers = view.offers.every((item) => firstOffers.includes(item))
      ? firstOffers
      : view.offers)
  );
  let isTrading = $state(false);

  function buy(item: Item): void {
    const trades = tradesFor(rules, vault, item) ?? [];
    onmove(...trades.map((trade): Move => ({ type: 'trade', ...trade })), { type: 'buy', item });
  }
</script>

<section aria-label="Black Market">
  <header>
    <h2 class="neon" tabindex="-1" {@attach takeFocus}>
      {#if view.settings.isShared}Black Market for <bdi
          style:color={colourOf(lookOf(view.seats, view.you))}
        >
          {name}
        </bdi>
      {:else}Black Market{/if}
    </h2>
    {#if lesson}<Lesson text={lesson} />{/if}
  </header>
  <ul aria-label="Your offers" style:--offers={rules.offers}>
    {#each shown as item (item)}
      {const isSold = $derived(!view.offers.includes(item))}
      {const trades = $derived(tradesFor(rules, vault, item))}
      <li class={{ sold: isSold }}>
        <div><ItemCard {rules} {item} /></div>
        <button class="button go" aria-disabled={isSold || !trades} onclick={() => buy(item)}>
          {#if isSold}Bought{:else if !trades}Too costly{:else}Buy{/if}
          <span class="unseen">{cardName(item)}</span>
          {#if !isSold && trades?.length}<small>
              {plural(trades.length, ['Takes # trade', 'Takes # trades'])}
            </small>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    <p class="grow"><span class="label">Your vault</span> <PieceCounts of={vault} /></p>
    <button
      class="button"
      disabled={totalOf(vault) < rules.tradeGives}
      onclick={() => (isTrading = true)}
    >
      Trade
    </button>
    <button class="button primary" onclick={() => onmove({ type: 'leaveMarket' })}>Done</button>
  </div>
</section>

{#if isTrading}<TradeDialog {rules} {vault} {onmove} onclose={() => (isTrading = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, auto) auto / minmax(0, 1fr);
    align-content: space-evenly;
    gap: 0.35rem;
    height: 100%;
  }
  header {
    --lesson-height: 1.4rem;
    display: grid;
    gap: 0.35rem;
  }
  h2 {
    overflow-wrap: anywhere;
    font-size: 1.35rem;
    text-align: center;
  }
  ul {
    --picture: clamp(1.8rem, 100 * var(--vh) - 36.5rem, 4.6rem);
    display: grid;
    grid-template-columns: repeat(var(--offers), minmax(0, 1fr));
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
    font-size: max(12px, 0.7rem);
  }
  p {
    display: grid;
    justify-items: start;
    font-size: 1.15rem;
  }
  @media (min-aspect-ratio: 6/5) {
    /* A low screen would otherwise push the buttons under the held items. */
    section {
      grid-template-rows: repeat(3, max-content);
      overflow: hidden auto;
    }
    ul {
      --picture: clamp(1.6rem, 50 * var(--vh) - 11rem, 5rem);
    }
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
