<script lang="ts">
  import type { Snippet } from 'svelte';

  let { warning, children }: { warning: Snippet; children: Snippet } = $props();
</script>

<div class="menu">
  {@render warning()}
  <div class="rest">{@render children()}</div>
</div>

<style>
  .menu {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  /* The screen inside fills this box, and so makes room for a warning above it. */
  .rest {
    flex: 1;
    contain: strict;
  }
</style>
