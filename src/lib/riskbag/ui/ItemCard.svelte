<script lang="ts">
  import { CARD_COLOURS, ITEM_ART } from '$lib/riskbag/art/items';
  import type { Item } from '$lib/riskbag/rules/items';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import { CARD_TYPES, cardEffect, cardName, cardTypeName } from '$lib/riskbag/text/items';
  import Art from '$lib/ui/Art.svelte';
  import PieceCounts from './PieceCounts.svelte';

  /** A small card has only its picture and name. */
  let {
    rules,
    item,
    isSmall = false
  }: { rules: Ruleset; item: Item; isSmall?: boolean } = $props();
  const type = $derived(CARD_TYPES[item]);
</script>

<span class={['card', { small: isSmall }]} style:color={CARD_COLOURS[type]}>
  {#if !isSmall}<span class="type">{cardTypeName(type)}</span>{/if}
  <svg viewBox="-25 -25 50 50" aria-hidden="true"><Art layers={ITEM_ART[item]} /></svg>
  <b>{cardName(item)}</b>
  {#if !isSmall}
    <span class="effect">{cardEffect(item, rules)}</span>
    <span class="cost">
      <!-- @wc-context: verb --><span class="unseen">Costs</span><PieceCounts
        of={rules.costs[item]}
        hidesNone
      />
    </span>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25em;
    width: 100%;
    height: 100%;
    padding: 0.35em 0.3em;
    border: 2px solid;
    border-radius: 0.6em;
    background:
      linear-gradient(125deg, #0000 30%, #ffffff14 42%, #0000 54%),
      radial-gradient(75% 40% at 50% 30%, color-mix(in srgb, currentColor 32%, #0000), #0000),
      var(--dark);
    box-shadow: 0 0 0.6em -0.1em;
    text-align: center;
  }
  @supports not (color: color-mix(in srgb, red, red)) {
    .card {
      background: var(--dark);
    }
  }
  .type {
    font: 700 0.62em var(--mono);
    text-transform: uppercase;
  }
  svg {
    width: var(--picture, 3.6em);
    overflow: visible;
  }
  b,
  .effect,
  .cost {
    color: var(--text);
  }
  b {
    font-size: 0.92em;
  }
  .effect {
    flex: 1;
    font:
      500 0.74em/1.15 system-ui,
      sans-serif;
  }
  .small {
    --picture: 2em;
    flex-direction: row;
    padding: 0.15em 0.5em 0.15em 0.3em;
    white-space: nowrap;
  }
  .small b {
    font-size: 0.8em;
  }
</style>
