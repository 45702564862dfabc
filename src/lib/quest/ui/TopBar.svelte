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
  <a class="button" href={resolve('/')} aria-label="Back to {venue.title}">
    <Icon d={BACK} /><span>{venue.title}</span>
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
  a {
    padding: 0 0.5rem;
  }
  /* On a wide screen the link shows its name, as in Risk Bag, and the heading stays in the middle. */
  @media (min-width: 640px) {
    header.row {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      justify-items: start;
    }
    header :global(button) {
      justify-self: end;
    }
  }
  @media (max-width: 639.98px) {
    span {
      display: none;
    }
  }
</style>
