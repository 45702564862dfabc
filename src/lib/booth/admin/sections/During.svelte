<script lang="ts">
  import BoothMode from '$lib/booth/admin/BoothMode.svelte';
  import EventDevices from '$lib/booth/admin/EventDevices.svelte';
  import Exports from '$lib/booth/admin/Exports.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import HandOver from '$lib/booth/admin/HandOver.svelte';
  import ImportControls from '$lib/booth/admin/ImportControls.svelte';
  import Runs from '$lib/booth/admin/Runs.svelte';
  import Tournament from '$lib/booth/admin/Tournament.svelte';
  import DisplayPanel from '$lib/booth/display/DisplayPanel.svelte';
  import NameQueue from '$lib/booth/display/NameQueue.svelte';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import HandIn from '$lib/thrifty/ui/share/HandIn.svelte';

  let showsTournament = $state(false);
  $effect(() => {
    if (tournament.upNext || tournament.decidesOpenPrize) showsTournament = true;
  });
</script>

<NameQueue />
<Fold title="Tournament" hint="Run a knock-out tournament." bind:isOpen={showsTournament}>
  <Tournament />
</Fold>
<Fold title="Runs" hint="Find a player or a claim code, and rename, hide or erase."><Runs /></Fold>
{#if venue.event}
  <Fold title="Display" hint="Approve names, stream it, or hold a ceremony."><DisplayPanel /></Fold>
{/if}
{#if venue.event}<div class="columns"><HandOver /><BoothMode /></div>{/if}
<div class="columns">
  <Exports />
  <div class="stack">
    <section class="panel card">
      <h2>Import</h2>
      <p class="soft">
        Each score is checked against its replay. You can import backups in any order, and importing
        one twice does no harm.
      </p>
      <ImportControls label="Import backup" />
      {#if record.state}<EventDevices log={record.state} />{/if}
    </section>
    <section class="panel card">
      <h2>Hand in a practice run</h2>
      <HandIn />
    </section>
  </div>
</div>
