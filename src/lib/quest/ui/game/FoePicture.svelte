<script lang="ts">
  import { foeArt } from '$lib/quest/art/foes';
  import Art from '$lib/ui/Art.svelte';
  import type { FoeAppearance } from './foe-appearance';

  let { foe }: { foe: FoeAppearance } = $props();
  const { shape, tint, role } = $derived(foe);
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <Art layers={foeArt(shape, tint, role === 'boss')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
