<script lang="ts">
  import { GHOST_ART, rivalArt, type RivalMood } from '$lib/thrifty/art/rivals';
  import type { Character } from '$lib/thrifty/rules/constants';
  import Art from '$lib/ui/Art.svelte';

  /** Without a character, the rival is a recording. */
  let { character, mood = 'calm' }: { character: Character | null; mood?: RivalMood } = $props();
</script>

<svg viewBox="0 0 100 101" aria-hidden="true">
  <Art layers={character ? rivalArt(character, mood) : GHOST_ART} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
