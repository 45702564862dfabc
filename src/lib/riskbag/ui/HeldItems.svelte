<script lang="ts">
  import { explain } from '$lib/riskbag/ui/explain';
  import type { Item } from '$lib/riskbag/rules/items';
  import { itemProblem, targetsFor } from '$lib/riskbag/rules/legal';
  import { hasFirewall, lookOf, type Move } from '$lib/riskbag/rules/match';
  import { rulesOf } from '$lib/riskbag/rules/rules-of';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { cardName } from '$lib/riskbag/text/items';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Avatar from './Avatar.svelte';
  import ItemCard from './ItemCard.svelte';
  import PieceCounts from './PieceCounts.svelte';

  let { view, onmove }: { view: MatchView; onmove: (move: Move) => void } = $props();

  const rules = $derived(rulesOf(view));
  let chosen = $state<Item | null>(null);
  const { items } = $derived(view.seats[view.you]);

  function use(item: Item, target?: number): void {
    chosen = null;
    onmove({ type: 'use', item, target });
  }
</script>

<ul aria-label="Your items">
  {#each items as item, at (at)}
    <li>
      <button class="small" onclick={() => (chosen = item)}>
        <ItemCard {rules} {item} isSmall />
      </button>
    </li>
  {/each}
</ul>

{#if chosen}
  {const item = $derived(chosen)}
  {const targets = $derived(targetsFor(view, item))}
  {const refusal = $derived(itemProblem(view, item))}
  <Dialog title={cardName(item)} onclose={() => (chosen = null)}>
    <div class="card"><ItemCard {rules} {item} /></div>
    {#if refusal}
      <p class="soft">{explain(refusal)}</p>
    {:else}
      <div class="stack">
        {#each targets as target (target)}
          {const enemy = $derived(view.seats[target])}
          {const { name, hp, vault, bot } = $derived(enemy)}
          <button class="button primary" onclick={() => use(item, target)}>
            <Avatar look={lookOf(view.seats, target)} {bot} />
            <span class="grow">Use on <bdi>{name}</bdi></span>
            {#if item === 'phishing'}<PieceCounts of={vault} />{:else}<small>
                {hasFirewall(enemy) ? `${hp} HP + Firewall` : `${hp} HP`}
              </small>{/if}
          </button>
        {:else}
          <button class="button go" onclick={() => use(item)}>Use it</button>
        {/each}
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  ul {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    height: calc(var(--target) + 6px);
    padding: 0 3px;
    overflow-x: auto;
  }
  .soft {
    text-align: center;
  }
  .small {
    display: block;
    height: var(--target);
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    outline-offset: 0;
  }
  .card {
    width: 9.5em;
    margin: auto;
    font-size: 1.2rem;
    max-width: 100%;
  }
  .grow {
    text-align: left;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    ul {
      flex-wrap: wrap;
      height: auto;
    }
  }
</style>
