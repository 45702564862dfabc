<script lang="ts">
  import { nextTurnOf } from './bracket';
  import Bracket from './Bracket.svelte';
  import { cup } from './cup.svelte';
  import Scoreline from './Scoreline.svelte';

  let { onstaff }: { onstaff: () => void } = $props();

  function play(): void {
    cup.playing = cup.upNext ?? null;
    cup.change({ focus: cup.playing?.id });
  }
</script>

<!-- What players see between turns at a booth: the next turn, and nothing else of the admin. -->
<div class="stack">
  <section class="panel card">
    <h1>{cup.champion === undefined ? 'Tournament' : `Champion: ${cup.nameOf(cup.champion)}`}</h1>
    {#if cup.inView}<Scoreline match={cup.inView} />{/if}
    {#if cup.current?.starts}
      <p class="warning">That turn was not finished. The organiser decides what happens to it.</p>
    {:else if cup.upNext}
      {const { sides } = $derived(cup.upNext)}
      <button class="button go" onclick={play}>
        <span>Play <bdi>{cup.nameOf(sides[nextTurnOf(cup.upNext).side])}</bdi>’s turn</span>
      </button>
    {/if}
    <button class="button" onclick={onstaff}>Organiser</button>
  </section>
  <div class="panel card"><Bracket /></div>
</div>
