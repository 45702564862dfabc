<!-- A heading that unfolds. It is a button, so that a gamepad reaches it as it does any other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { UNFOLD } from '$lib/ui/later-icons';

  let { title, children }: { title: string; children: Snippet } = $props();
  let isOpen = $state(false);
</script>

<div>
  <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    {title}
    <Icon d={UNFOLD} />
  </button>
  {#if isOpen}{@render children()}{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  button {
    justify-content: space-between;
    text-align: left;
  }
  [aria-expanded='true'] :global(svg) {
    transform: scaleY(-1);
  }
</style>
