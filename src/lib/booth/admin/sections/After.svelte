<script lang="ts">
  import Archive from '$lib/booth/admin/Archive.svelte';
  import BackupButton from '$lib/booth/admin/BackupButton.svelte';
  import ContactsFold from '$lib/booth/admin/contacts/ContactsFold.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import Prizes from '$lib/booth/admin/Prizes.svelte';
  import Report from '$lib/booth/admin/Report.svelte';
  import NewEvent from '$lib/booth/admin/setup/NewEvent.svelte';
  import Spreadsheets from '$lib/booth/admin/Spreadsheets.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';

  const admin = useAdmin();
  let showsReport = $state(prizesIn(venue.settings).length === 0);
</script>

{#if record.state && admin.runs.all}
  <Prizes log={record.state} runs={admin.runs.all} />
{/if}
{#if venue.event}
  <Fold title="Report" hint="See how the event went, and print it." bind:isOpen={showsReport}>
    <Report />
  </Fold>
{/if}
<Fold title="Backup and spreadsheet" hint="Take the scores and contact details with you.">
  <div class="panel card">
    <div class="row"><BackupButton /></div>
    <Spreadsheets />
  </div>
</Fold>
<ContactsFold />
<Fold title="Next event" hint="Start a new event, or reopen, leave or erase one.">
  <div class="columns">
    <section class="panel card">
      <h2>Start a new event</h2>
      <NewEvent />
    </section>
    <Archive />
  </div>
</Fold>
