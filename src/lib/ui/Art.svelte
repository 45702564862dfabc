<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from '$lib/core/art';

  let { layers }: { layers: readonly Layer[] } = $props();
</script>

<g fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">
  {#each layers as { d, fill = 'none', stroke, width = 2, alpha, at }, place (place)}
    <path
      {d}
      {fill}
      {stroke}
      stroke-width={stroke && width}
      opacity={alpha}
      transform={at && `translate(${at[0]} ${at[1]})scale(${at[2]})`}
    />
  {/each}
</g>
