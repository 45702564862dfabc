<script lang="ts">
  import EventDevices from '$lib/booth/admin/EventDevices.svelte';
  import Exports from '$lib/booth/admin/Exports.svelte';
  import HandOver from '$lib/booth/admin/HandOver.svelte';
  import ImportControls from '$lib/booth/admin/ImportControls.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import HandIn from '$lib/thrifty/ui/share/HandIn.svelte';
</script>

{#if venue.event}<HandOver />{/if}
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
