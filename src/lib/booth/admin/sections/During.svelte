<script lang="ts">
  import BackupButton from '$lib/booth/admin/BackupButton.svelte';
  import BoothMode from '$lib/booth/admin/BoothMode.svelte';
  import EventDevices from '$lib/booth/admin/EventDevices.svelte';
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

  let showsTournament = $state(false);
  $effect(() => {
    if (tournament.upNext || tournament.decidesOpenPrize) showsTournament = true;
  });
</script>

<NameQueue />
<Fold title="Tournament" hint="Run a knockout tournament." bind:isOpen={showsTournament}>
  <Tournament />
</Fold>
<Fold title="Runs" hint="Find a player or a claim code, and rename, hide or erase."><Runs /></Fold>
{#if venue.event}
  <Fold title="Display" hint="Approve names, stream it, or hold a ceremony."><DisplayPanel /></Fold>
{/if}
<div class="columns">
  {#if venue.event}<div class="stack"><HandOver /><BoothMode /></div>{/if}
  <section class="panel card">
    <h2>Backup</h2>
    <p class="soft">
      A backup holds all that this device knows of the event, and its own progress. Importing it on
      another device is a hand-over that needs no camera.
    </p>
    <BackupButton />
    <ImportControls label="Import backup" />
    <p class="soft">
      Each score is checked against its replay. You can import backups in any order, and importing
      one twice does no harm.
    </p>
    {#if record.state}<EventDevices log={record.state} />{/if}
  </section>
</div>
