<script lang="ts">
  import { foeArt } from '$lib/quest/art/foes';
  import Art from '$lib/ui/Art.svelte';
  import type { Actor } from './cast';

  let { actor }: { actor: Actor } = $props();
  const { shape, tint, rank } = $derived(actor);
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <Art layers={foeArt(shape, tint, rank === 'boss')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
