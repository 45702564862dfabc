<script lang="ts">
  import { shownTime } from '$lib/core/calendar';
  import { countOf } from '$lib/core/format';
  import { deviceTimeZone } from '$lib/device/time-zone';
  import { habits } from '$lib/riskbag/table/saved';
  import { placeName } from '$lib/riskbag/text';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Match history" {onclose} wide>
  <ol class="stack" aria-label="Matches">
    {#each habits.current.history as { id, endedAt, rounds, podium } (id)}
      <li>
        <span class="label">
          {shownTime(endedAt, deviceTimeZone())}, {countOf(rounds, 'round')}
        </span>
        <p>
          {#each podium as group, at (at)}
            {#each group as { name, bot } (name)}
              <span class={{ won: at === 0 }}>
                <b>{placeName(podium.slice(0, at).flat().length + 1)}</b> <bdi>{name}</bdi>{bot
                  ? ' (bot)'
                  : ''}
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
