<script lang="ts">
  import { nextTurnOf, type Match } from '$lib/thrifty/boards/bracket';
  import { tournament } from './tournament.svelte';

  let { match }: { match: Match } = $props();

  const player = $derived(tournament.nameOf(match.sides[nextTurnOf(match).side]));

  function play(): void {
    tournament.playing = match;
    tournament.change({ focus: match.id });
  }
</script>

<button class="button go" onclick={play}><span>Play <bdi>{player}</bdi>’s turn</span></button>

<style>
  .go {
    min-height: 3.2rem;
    font-size: 1.25rem;
  }
</style>
