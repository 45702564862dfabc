<script lang="ts">
  import type { Snippet } from 'svelte';
  import AccountCard from './AccountCard.svelte';
  import LedgerCard from './LedgerCard.svelte';
  import Products from './Products.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="columns">
  <div class="stack"><AccountCard /><LedgerCard /></div>
  <div class="stack"><Products />{@render children()}</div>
</div>
