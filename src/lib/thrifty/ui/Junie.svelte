<script lang="ts">
  import { junieArt, type Mood } from '$lib/thrifty/art/junie';
  import Art from '$lib/ui/Art.svelte';
  import { look } from './look.svelte';

  let { mood }: { mood: Mood } = $props();
</script>

<svg viewBox="0 0 100 104" aria-hidden="true">
  {#if look.pictures.mascot}
    <image href={look.pictures.mascot} width="100" height="104" />
  {:else}
    <Art layers={junieArt(mood, look.current.primary)} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
