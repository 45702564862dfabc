<script lang="ts">
  import { nextTurnOf, type Match } from '$lib/thrifty/boards/bracket';
  import { tournament } from './tournament.svelte';

  let { match }: { match: Match } = $props();

  const player = $derived(tournament.nameOf(match.sides[nextTurnOf(match).side]));
  const erased = $derived(
    (match.sides as number[]).find((side) => tournament.current?.players[side] === '')
  );

  function play(): void {
    tournament.playing = match;
    tournament.change({ focus: match.id });
  }
</script>

{#if erased === undefined}
  <button class="button go" onclick={play}><span>Play <bdi>{player}</bdi>’s turn</span></button>
{:else}
  <!-- Erasing writes no step, because the tournament may have gone further on another device. -->
  <button
    class="button go"
    onclick={() => tournament.record({ type: 'withdrawal', player: erased })}
  >
    Go on without the erased player
  </button>
{/if}

<style>
  .go {
    min-height: 3.2rem;
    font-size: 1.25rem;
  }
</style>
