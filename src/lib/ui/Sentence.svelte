<!-- A sentence with elements in it, in the order that its language gives them. Only the build uses it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Piece } from '$lib/device/catalogues.svelte';

  /** The short names are those that wuchale's output passes. */
  interface Props {
    x: Piece[];
    t: Snippet<[Piece[]]>[];
    a?: unknown[];
    /** Inside another sentence, the first piece is the number of the element around this one. */
    n?: boolean;
  }

  let { x: pieces, t: elements, a: values = [], n: isNested = false }: Props = $props();
</script>

{#each pieces.slice(Number(isNested)) as piece, at (at)}
  {#if Array.isArray(piece)}{@render elements[piece[0] as number](piece)}{:else}{typeof piece ===
    'string'
      ? piece
      : values[piece]}{/if}
{/each}
