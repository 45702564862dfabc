<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import AccountCard from './AccountCard.svelte';
  import LedgerCard from './LedgerCard.svelte';
  import Products from './Products.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="columns">
  <div class="stack"><AccountCard /><LedgerCard /></div>
  <div class="stack">
    <Products />{@render children()}
    <div class="row language"><small aria-hidden="true">Language</small><LanguageSwitch /></div>
  </div>
</div>

<style>
  .language {
    justify-content: end;
  }
</style>
