<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { venue } from '$lib/event/venue.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK } from '$lib/ui/later-icons';
  import MuteButton from '$lib/ui/MuteButton.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<header class="dark row">
  <a class="button icon" href={resolve('/')} aria-label="Back to {venue.title}">
    <Icon d={BACK} />
  </a>
  <div class="grow">
    <h1>Savings Quest</h1>
    <p class="label">{@render children()}</p>
  </div>
  <MuteButton />
</header>

<style>
  header {
    padding: var(--safe);
    border: 0.3rem solid #0000;
    border-bottom-width: 0.2rem;
    padding-bottom: 0;
    box-shadow: 0 3px var(--glow);
    text-align: center;
    z-index: 1;
  }
  h1 {
    font-size: 1.2rem;
  }
  a,
  header :global(button) {
    border: 0;
    background: none;
  }
</style>
