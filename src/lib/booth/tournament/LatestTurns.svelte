<script lang="ts">
  import { otherSide, type Match } from '$lib/thrifty/boards/bracket';
  import { tournament } from './tournament.svelte';
  import TurnFigures from './TurnFigures.svelte';

  let { match }: { match: Match } = $props();

  const leg = $derived(match.legs.at(-1));
</script>

{#if leg}
  {#each [leg.first, otherSide(leg.first)] as side (side)}
    {const replay = $derived(leg.turns[side]?.replay)}
    {#if replay}
      {#key replay}<TurnFigures name={tournament.nameOf(match.sides[side])} {replay} />{/key}
    {/if}
  {/each}
{/if}
