<script lang="ts">
  import { setCurrentEvent } from '$lib/booth/events/manage';
  import { closingWarnings, decide } from '$lib/booth/prizes/closing';
  import { countOf } from '$lib/core/format';
  import { createRandom } from '$lib/core/random';
  import { deviceId, newSeed } from '$lib/device/identity';
  import type { Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { prizeBoard } from '$lib/thrifty/boards/prize';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { useAdmin } from './state.svelte';
  import PrizeResult from './PrizeResult.svelte';
  import RunFacts from './RunFacts.svelte';

  let { prize }: { prize: Prize } = $props();

  const admin = useAdmin();
  const prizeRules = $derived(prizeRulesAt(venue.settings));
  const board = $derived(
    prizeRules && admin.runs.all ? prizeBoard(admin.runs.all, prizeRules) : []
  );

  async function close(): Promise<void> {
    const { event } = venue;
    if (!event || event.result) return;
    const outcome = decide(board, prize.places, createRandom(newSeed()));
    await setCurrentEvent({
      ...event,
      result: { ...outcome, closedAt: Date.now(), closedOn: admin.deviceName(deviceId()) }
    });
  }

  function askToClose(): void {
    const situation = {
      prize,
      timeZone: venue.calendar.timeZone,
      now: Date.now(),
      createdAt: venue.event?.createdAt ?? 0,
      runs: admin.runs.all ?? [],
      notes: admin.otherDevices
    };
    admin.confirmation = {
      title: 'Close the prize board?',
      warnings: closingWarnings({ ...situation, ownId: deviceId(), nameOf: admin.deviceName }),
      text: `This records the winners, and draws one extra winner by lot from ${countOf(board.length, 'player')}. You can do it only once, and runs that arrive later cannot win.`,
      action: 'Close and draw',
      proceed: close
    };
  }
</script>

<section class="panel card">
  <h2><bdi>{prize.name}</bdi></h2>
  {#if venue.event?.result}
    <PrizeResult result={venue.event.result} />
  {:else}
    <ol class="list" aria-label="Prize board">
      {#each board.slice(0, 10) as { place, run } (run.id)}
        <li class="row"><b>#{place}</b><RunFacts {run} /></li>
      {:else}
        <li class="soft">
          No run counts yet. To count, a run needs a name, and must be played in Classic on a device
          in booth mode during the prize hours.
        </li>
      {/each}
    </ol>
    <button class="button primary" disabled={board.length === 0} onclick={askToClose}>
      Close the board
    </button>
  {/if}
</section>
