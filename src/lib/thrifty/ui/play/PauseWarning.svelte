<script lang="ts">
  import { MAX_PAUSES } from '$lib/thrifty/boards/eligibility';
  import type { Run } from '$lib/thrifty/boards/run';
  import { outlookOf } from '$lib/thrifty/ui/prize-outlook';

  let { run, pauses, isDaily }: { run: Run; pauses: number; isDaily: boolean } = $props();
</script>

{#if isDaily}
  <p class="soft">This is today’s one counted try. If you quit, it has no score.</p>
{:else if outlookOf(run)?.reason === null}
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
