<script lang="ts">
  import Archive from '$lib/booth/admin/Archive.svelte';
  import Exports from '$lib/booth/admin/Exports.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import PrizeBoard from '$lib/booth/admin/PrizeBoard.svelte';
  import Report from '$lib/booth/admin/Report.svelte';
  import NewEvent from '$lib/booth/admin/setup/NewEvent.svelte';
  import { DEFAULT_PRIZE } from '$lib/booth/admin/setup/purposes';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { record } from '$lib/thrifty/runs/current-record.svelte';

  const admin = useAdmin();
  /** A result stays in view even if another device has switched the prize off. */
  const prize = $derived(
    prizeRulesAt(
      venue.event && {
        ...venue.event.settings,
        prize: venue.event.settings.prize ?? (venue.event.result ? DEFAULT_PRIZE : null)
      }
    )
  );
  let showsReport = $state(!venue.settings?.prize);
</script>

{#if prize && record.state && admin.runs.all}
  <PrizeBoard {prize} log={record.state} runs={admin.runs.all} />
{/if}
{#if venue.event}
  <Fold title="Report" hint="See how the event went, and print it." bind:isOpen={showsReport}>
    <Report />
  </Fold>
{/if}
<Fold title="Backup and spreadsheet" hint="Take the scores and contact details with you.">
  <Exports />
</Fold>
<Fold title="Next event" hint="Start a new event, or reopen, leave or erase one.">
  <div class="columns">
    <section class="panel card">
      <h2>Start a new event</h2>
      <NewEvent />
    </section>
    <Archive />
  </div>
</Fold>
