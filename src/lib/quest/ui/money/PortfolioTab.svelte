<script lang="ts">
  import type { Snippet } from 'svelte';
  import Account from './Account.svelte';
  import Ledger from './Ledger.svelte';
  import Products from './Products.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="columns">
  <div class="stack"><Account /><Ledger /></div>
  <div class="stack"><Products />{@render children()}</div>
</div>
