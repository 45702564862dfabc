<script lang="ts">
  import Display from '$lib/booth/display/Display.svelte';
  import DisplayGuard from '$lib/booth/display/DisplayGuard.svelte';
</script>

<svelte:head><title>Display · Thrifty</title></svelte:head>

<main><DisplayGuard><Display /></DisplayGuard></main>
