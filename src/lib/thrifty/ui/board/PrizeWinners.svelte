<!-- The boards rank runs that could not win, so a closed prize names its own winners. -->
<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { isListed } from '$lib/thrifty/boards/standings';
  import { commits } from '$lib/thrifty/runs/commits.svelte';
  import { readRun } from '$lib/thrifty/runs/store';

  let winners = $state.raw<{ title: string; name: string }[]>([]);

  $effect(() => {
    void commits.count;
    const { winners: ids = [], drawn } = venue.event?.result ?? {};
    const places = ids.map((id, at) => ({ id, title: `#${at + 1}` }));
    if (drawn) places.push({ id: drawn, title: 'Draw' });
    let isCurrent = true;
    void Promise.all(
      places.map(async ({ id, title }) => {
        // The board itself says when the database cannot be read.
        const run = await readRun(id).catch(() => undefined);
        return run && isListed(run) ? { title, name: run.name } : [];
      })
    ).then((read) => isCurrent && (winners = read.flat()));
    return () => (isCurrent = false);
  });
</script>

{#if winners.length > 0}
  <div>
    <span class="label">Winners of <bdi>{venue.settings?.prize?.name}</bdi></span>
    <ul aria-label="Winners">
      {#each winners as { title, name } (title)}<li><b>{title}</b> <bdi>{name}</bdi></li>{/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  b {
    color: var(--gold);
  }
</style>
