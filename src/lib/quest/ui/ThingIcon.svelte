<script lang="ts">
  import { THINGS, type Thing } from '$lib/quest/art/things';
  import Art from '$lib/ui/Art.svelte';

  let { thing, size = '2.4rem' }: { thing: Thing; size?: string } = $props();
</script>

<svg viewBox="-25 -25 50 50" style:width={size} aria-hidden="true">
  <Art layers={THINGS[thing]} />
</svg>

<style>
  svg {
    display: block;
    aspect-ratio: 1;
    overflow: visible;
  }
</style>
