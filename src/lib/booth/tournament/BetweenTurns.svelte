<script lang="ts">
  import { nextTurnOf } from './bracket';
  import Bracket from './Bracket.svelte';
  import { tournament } from './tournament.svelte';
  import Scoreline from './Scoreline.svelte';

  let { onstaff }: { onstaff: () => void } = $props();

  function play(): void {
    tournament.playing = tournament.upNext ?? null;
    tournament.change({ focus: tournament.playing?.id });
  }
</script>

<!-- What players see between turns at a booth: the next turn, and nothing else of the admin. -->
<div class="stack">
  <section class="panel card">
    <h1>
      {tournament.champion === undefined
        ? 'Tournament'
        : `Champion: ${tournament.nameOf(tournament.champion)}`}
    </h1>
    {#if tournament.inView}<Scoreline match={tournament.inView} />{/if}
    {#if tournament.current?.starts}
      <p class="warning">That turn was not finished. The organiser decides what happens to it.</p>
    {:else if tournament.upNext}
      {const { sides } = $derived(tournament.upNext)}
      <button class="button go" onclick={play}>
        <span>
          Play <bdi>{tournament.nameOf(sides[nextTurnOf(tournament.upNext).side])}</bdi>’s turn
        </span>
      </button>
    {/if}
    <button class="button" onclick={onstaff}>Organiser</button>
  </section>
  <div class="panel card"><Bracket /></div>
</div>
