<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { venue } from '$lib/event/venue.svelte';
  import Progress from '$lib/thrifty/ui/progress/Progress.svelte';

  const home = (): Promise<void> => goto(resolve('/'));

  // A booth is nobody's own device.
  $effect(() => void (venue.isBooth && home()));
</script>

<svelte:head><title>Progress · Thrifty</title></svelte:head>

<main>
  {#if !venue.isBooth}<Progress onback={home} />{/if}
</main>
