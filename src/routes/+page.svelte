<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import Thrifty from '$lib/thrifty/ui/Thrifty.svelte';
</script>

<svelte:head><title>{venue.title}</title></svelte:head>

<Thrifty />
