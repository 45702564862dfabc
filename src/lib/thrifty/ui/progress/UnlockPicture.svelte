<script lang="ts">
  import { star, WHITE, type Layer } from '$lib/core/art';
  import { COIN_ART, jerseyArt } from '$lib/thrifty/art/jersey';
  import type { Wearing } from '$lib/thrifty/progress/progress';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import Art from '$lib/ui/Art.svelte';
  import { OUTFITS } from './player-progress.svelte';

  /** An empty `item` is the game's own. */
  let { part, item }: { part: keyof Wearing; item: string } = $props();

  const SCATTER = [
    'translate(0 34)scale(1.9)',
    'translate(-30 66)rotate(-18)scale(1.2)',
    'translate(30 68)rotate(16)scale(1.1)'
  ];
  const CONFETTI: Layer[] = [
    { d: 'M-11-7l6-3 4 8-6 3z', fill: '#ff5470' },
    { d: 'M4-10l7 2-3 9-6-2z', fill: '#3df0ff' },
    { d: star(4, 6, 2), fill: WHITE, at: [0, 7, 1] }
  ];
</script>

<svg viewBox="-50 -2 100 92" aria-hidden="true">
  {#if part === 'jersey'}
    <Art layers={OUTFITS.jersey[item] ?? jerseyArt(look.current.primary, look.current.deep)} />
  {:else}
    {#each SCATTER as transform (transform)}
      <g {transform}>
        <Art layers={OUTFITS[part][item]?.token ?? (part === 'victory' ? CONFETTI : COIN_ART)} />
      </g>
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
