<script lang="ts">
  import Thrifty from '$lib/thrifty/ui/Thrifty.svelte';
</script>

<svelte:head><title>Thrifty</title></svelte:head>

<Thrifty />
