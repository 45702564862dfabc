<script lang="ts">
  import Display from '$lib/booth/display/Display.svelte';
  import DisplayGuard from '$lib/booth/display/DisplayGuard.svelte';
  import { venue } from '$lib/event/venue.svelte';
</script>

<svelte:head><title>Display · {venue.title}</title></svelte:head>

<main><DisplayGuard><Display /></DisplayGuard></main>
