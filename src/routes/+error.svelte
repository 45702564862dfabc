<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { venue } from '$lib/event/venue.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
</script>

<svelte:head><title>{venue.title}</title></svelte:head>

<main>
  <ErrorScreen title={page.status === 404 ? 'No such page' : 'This page could not load'}>
    Your saved scores are safe.
    {#snippet actions()}
      <a class="button primary" href={resolve('/')} data-sveltekit-reload>Back to {venue.title}</a>
    {/snippet}
  </ErrorScreen>
</main>
