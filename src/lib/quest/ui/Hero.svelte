<script lang="ts">
  import { heroBody, LOOKS, swordHand } from '$lib/quest/art/hero';
  import { rewards } from '$lib/quest/text';
  import Art from '$lib/ui/Art.svelte';

  let { look, gear }: { look: number; gear: number } = $props();

  const { name } = $derived(LOOKS[look]);
  const label = $derived(
    gear > 0 ? `${name}, with ${rewards()[gear - 1].name}` : `${name}, with a wooden sword`
  );
</script>

<div role="img" aria-label={label}>
  <svg viewBox="0 0 120 120"><Art layers={heroBody(look, gear)} /></svg>
  <svg class="sword" viewBox="-86 -84 120 120"><Art layers={swordHand(look, gear)} /></svg>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    transform-origin: bottom;
  }
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
  .sword {
    transform: rotate(22deg);
    transform-origin: 71.7% 70%;
  }
</style>
