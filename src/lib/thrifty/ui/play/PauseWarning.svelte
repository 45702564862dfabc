<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { MAX_PAUSES } from '$lib/thrifty/boards/prize';

  let { pauses, isDaily }: { pauses: number; isDaily: boolean } = $props();
</script>

{#if isDaily}
  <p class="soft">This is today’s one counted try. If you quit, it has no score.</p>
{:else if venue.policy.takesPrizeEntries && venue.settings?.prize && !venue.isPrizeOver}
  <p class={pauses < MAX_PAUSES ? 'soft' : 'problem'}>
    {#if pauses > MAX_PAUSES}
      After {pauses} pauses, this run cannot win the prize.
    {:else if pauses === MAX_PAUSES}
      Pause once more, and this run cannot win the prize.
    {:else}
      A run with more than {MAX_PAUSES} pauses cannot win the prize.
    {/if}
  </p>
{/if}
