<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ZONE_ART, zoneLayers } from '$lib/quest/art/zones';
  import Art from '$lib/ui/Art.svelte';

  let { zone, children }: { zone: number; children: Snippet } = $props();
  const [above, below] = $derived(ZONE_ART[zone].colours.split(' '));
</script>

<div style:background="linear-gradient({above}, {below} 70%)">
  <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <Art layers={zoneLayers(zone)} />
  </svg>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    aspect-ratio: var(--shape, 5 / 3);
    border: 2px solid #2b2140;
    border-radius: 1rem;
    color: #2b2140;
    contain: paint;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
