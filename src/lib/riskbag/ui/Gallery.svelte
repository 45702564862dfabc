<script lang="ts">
  import type { Item } from '$lib/riskbag/rules/tuning';
  import Card from './Card.svelte';

  let { items }: { items: Item[] } = $props();
</script>

<ul>
  {#each items as item, at (at)}<li><Card {item} /></li>{/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.6rem;
  }
</style>
