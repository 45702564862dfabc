<script lang="ts">
  import type { Item } from '$lib/riskbag/rules/items';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import ItemCard from './ItemCard.svelte';

  let { rules, items }: { rules: Ruleset; items: readonly Item[] } = $props();
</script>

<ul>
  {#each items as item, at (at)}<li><ItemCard {rules} {item} /></li>{/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.6rem;
  }
</style>
