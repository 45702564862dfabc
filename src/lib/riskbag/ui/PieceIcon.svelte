<script lang="ts">
  import { PIECE_ART } from '$lib/riskbag/art/pieces';
  import type { Piece } from '$lib/riskbag/rules/pieces';
  import { pieceName } from '$lib/riskbag/text/names';
  import Art from '$lib/ui/Art.svelte';

  let { piece }: { piece: Piece } = $props();
</script>

<svg viewBox="-13 -13 26 26" role="img" aria-label={pieceName(piece)}>
  <Art layers={PIECE_ART[piece]} />
</svg>

<style>
  svg {
    width: 1.15em;
    height: 1.15em;
  }
</style>
