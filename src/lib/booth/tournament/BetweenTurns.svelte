<script lang="ts">
  import Bracket from './Bracket.svelte';
  import PlayTurnButton from './PlayTurnButton.svelte';
  import { tournament } from './tournament.svelte';
  import Scoreline from './Scoreline.svelte';

  let { onstaff }: { onstaff: () => void } = $props();
</script>

<!-- What players see between turns on a device with a PIN: the next turn, and nothing else of the admin. -->
<div class="stack">
  <section class="panel card">
    <h1>
      {tournament.champion === undefined
        ? 'Tournament'
        : `Champion: ${tournament.nameOf(tournament.champion)}`}
    </h1>
    {#if tournament.inView}<Scoreline match={tournament.inView} />{/if}
    {#if tournament.current?.starts}
      <p class="warning">That turn was not finished. Please call the organiser.</p>
    {:else if tournament.upNext}
      <PlayTurnButton match={tournament.upNext} />
    {/if}
    <button class="button" onclick={onstaff}>Organiser</button>
  </section>
  <div class="panel card"><Bracket /></div>
</div>
