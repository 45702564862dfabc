<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, onclose, children }: { label: string; onclose: () => void; children: Snippet } =
    $props();
</script>

<!-- A screen laid over the current one, which is still there afterwards. -->
<dialog aria-label={label} {onclose} {@attach (element) => element.showModal()}>
  {@render children()}
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--stage);
    color: inherit;
    text-align: start;
  }
</style>
