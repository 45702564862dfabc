<!-- It takes its size from the text around it, and its colour from `--medal`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<b>{@render children()}</b>

<style>
  b {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    padding-top: 0.1em;
    background: var(--medal);
    color: var(--ink);
    clip-path: polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%);
  }
</style>
