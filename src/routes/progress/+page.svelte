<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Offered from '$lib/event/Offered.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import Progress from '$lib/thrifty/ui/progress/Progress.svelte';
</script>

<svelte:head><title>Progress · {venue.title}</title></svelte:head>

<Offered isOffered={venue.policy.remembersPlayer}>
  <main><Progress onback={() => goto(resolve('/'))} /></main>
</Offered>
