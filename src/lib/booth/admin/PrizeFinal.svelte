<!-- Starts the final that decides a prize. The tournament's own screens play it. -->
<script lang="ts">
  import { warningText } from '$lib/booth/prizes/warning-text';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import type { PrizeReview } from '$lib/thrifty/record/closing';
  import { beginFinal } from '$lib/thrifty/record/lead-actions';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import { inRecord } from '$lib/thrifty/runs/record';
  import { useAdmin } from './state.svelte';

  let { review, log }: { review: PrizeReview; log: StoredLog } = $props();

  const admin = useAdmin();
  const { prize, line, warnings } = $derived(review);
  const seats = $derived(Math.min(prize.finalists, line.length));

  async function begin(): Promise<void> {
    await record.settle();
    await inRecord((current) => beginFinal(current, prize.id));
    await record.refresh();
    tournament.change({ isOnDisplay: true });
    admin.go('during');
  }

  function askToBegin(): void {
    admin.confirmation = {
      title: 'Start the final?',
      text: `The top ${seats} players meet in a knockout. Both players of a match get the same new deals, so keep whoever waits away from the screens. Runs that arrive later do not change who takes part.`,
      warnings: warnings.map(warningText),
      action: 'Start the final',
      proceed: begin
    };
  }
</script>

{#if log.facts.tournament?.final?.prize === prize.id}
  <p>
    The final is under way. When it has a champion, close the prize here before you end the
    tournament.
  </p>
  <button class="button primary" onclick={() => admin.go('during')}>Go to the final</button>
{:else}
  <p>A final between the top {seats} players decides this prize.</p>
  <button class="button primary" onclick={askToBegin}>Start the final</button>
{/if}
