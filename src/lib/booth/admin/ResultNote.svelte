<!-- Tells the lead that a closed prize needs another look, in whichever section the news arrives. -->
<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { reviewPrize } from '$lib/thrifty/record/closing';
  import { isLead } from '$lib/thrifty/record/device-log';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { useAdmin } from './state.svelte';

  let { onopen }: { onopen: () => void } = $props();

  const admin = useAdmin();
  const note = $derived.by(() => {
    const [log, runs, prize] = [
      record.state,
      admin.runs.all,
      prizeRulesAt(venue.event && venue.event.settings)
    ];
    if (!log || !runs || !prize || !isLead(log)) return '';
    if (log.facts.conflicts.length > 0)
      return 'Another device has a different result for the prize.';
    if (!venue.event?.result) return '';
    const { warnings } = reviewPrize(log, runs, prize, Date.now());
    return warnings.some(({ code }) => code === 'late')
      ? 'Runs or edits that came after closing would give other winners.'
      : '';
  });
</script>

{#if note}
  <p class="warning row" role="alert">
    <span class="grow">{note}</span>
    <button class="button" onclick={onopen}>Go to the prize</button>
  </p>
{/if}
