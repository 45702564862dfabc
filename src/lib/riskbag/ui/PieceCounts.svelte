<script lang="ts">
  import { PIECES, type Pieces } from '$lib/riskbag/rules/pieces';
  import PieceIcon from './PieceIcon.svelte';

  let { of, hidesNone = false }: { of: Partial<Pieces>; hidesNone?: boolean } = $props();
</script>

<span class="counts display">
  {#each PIECES.filter((piece) => (hidesNone ? of[piece] : piece in of)) as piece (piece)}
    <span><PieceIcon {piece} />{of[piece]}</span>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.08em;
  }
  .counts {
    justify-content: center;
    gap: 0 var(--gap, 0.45em);
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    .counts {
      flex-wrap: wrap;
    }
  }
</style>
