<script lang="ts">
  import Display from '$lib/booth/display/Display.svelte';
</script>

<svelte:head><title>Display · Thrifty</title></svelte:head>

<main><Display /></main>
