<script lang="ts">
  import { locale } from '$lib/core/language';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { placeOfGroup } from '$lib/riskbag/rules/match';
  import { placeName, playerName } from '$lib/riskbag/text/names';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const when = (time: number): string =>
    new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
</script>

<Dialog title="Match history" {onclose} wide>
  <ol class="stack" aria-label="Matches">
    {#each store.player.history as { id, endedAt, rounds, podium } (id)}
      <li>
        <span class="label">
          {when(endedAt)} · Ended in round {rounds}
        </span>
        <p>
          {#each podium as group, at (at)}
            {#each group as { name, bot } (name)}
              <span class={{ won: at === 0 }}>
                <b>{placeName(placeOfGroup(podium, at))}</b>
                {#if bot}<bdi>{name}</bdi> (bot){:else}<bdi>{playerName(name)}</bdi>{/if}
              </span>
            {/each}
          {/each}
        </p>
      </li>
    {:else}
      <li class="soft">No match has been finished here yet.</li>
    {/each}
  </ol>
</Dialog>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
  }
  .won {
    color: var(--gold);
  }
</style>
