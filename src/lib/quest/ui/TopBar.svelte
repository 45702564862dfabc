<script lang="ts">
  import type { Snippet } from 'svelte';
  import BackLink from '$lib/event/BackLink.svelte';
  import MuteButton from '$lib/ui/MuteButton.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<header class="dark row">
  <BackLink />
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
  header :global(.button) {
    border: 0;
    background: none;
  }
  /* On a wide screen the link shows its name, and the heading stays in the middle. */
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
</style>
