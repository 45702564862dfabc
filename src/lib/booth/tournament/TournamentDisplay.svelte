<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import AdminShortcut from '$lib/thrifty/ui/title/AdminShortcut.svelte';
  import Bracket from './Bracket.svelte';
  import LatestTurns from './LatestTurns.svelte';
  import { tournament } from './tournament.svelte';
  import Scoreline from './Scoreline.svelte';

  const next = $derived(tournament.upNext !== tournament.inView && tournament.upNext);
</script>

<div class="screen tournament">
  <header>
    <h1>
      <bdi>{venue.settings?.name ?? venue.title}</bdi> <span>Tournament</span><AdminShortcut />
    </h1>
    {#if next}
      <p class="display">
        <span class="label">Up next</span> <bdi>{tournament.nameOf(next.sides[0])}</bdi> v
        <bdi>{tournament.nameOf(next.sides[1])}</bdi>
      </p>
    {/if}
  </header>
  <div class="bracket"><Bracket fits /></div>
  <aside>
    {#if tournament.champion !== undefined}
      <div class="champion" role="status">
        <div><Junie mood="thrilled" /></div>
        <p class="display">
          <span class="label">Champion</span> <bdi>{tournament.nameOf(tournament.champion)}</bdi>
        </p>
      </div>
    {/if}
    {#if tournament.inView}<Scoreline match={tournament.inView} /><LatestTurns
        match={tournament.inView}
      />{/if}
  </aside>
</div>

<style>
  .tournament {
    display: grid;
    grid-template: 'header' auto 'bracket' minmax(0, 1fr) 'aside' auto / minmax(0, 1fr);
    gap: 0.6rem 1rem;
    padding: 0.9rem 1.2rem;
    overflow: hidden;
  }
  header {
    grid-area: header;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3rem 1rem;
  }
  h1 {
    position: relative;
    font-size: 1.5rem;
  }
  h1 span {
    color: var(--gold);
  }
  .bracket {
    grid-area: bracket;
    min-height: 0;
  }
  aside {
    grid-area: aside;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.5rem;
    min-height: 0;
  }
  .champion {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    animation: pop-in 0.5s var(--spring);
  }
  .champion div {
    flex: 0 0 3.4rem;
  }
  .champion p {
    display: grid;
    color: var(--gold);
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
  @media (min-aspect-ratio: 6/5) {
    .tournament {
      grid-template: 'header aside' auto 'bracket aside' minmax(0, 1fr) / minmax(0, 1fr) 16.5rem;
    }
  }
</style>
