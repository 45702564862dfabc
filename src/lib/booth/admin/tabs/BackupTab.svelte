<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Exports from '$lib/booth/admin/Exports.svelte';
  import HandOver from '$lib/booth/admin/HandOver.svelte';
  import ImportControls from '$lib/booth/admin/ImportControls.svelte';
  import { countOf } from '$lib/core/format';
  import HandIn from '$lib/thrifty/ui/share/HandIn.svelte';

  const admin = useAdmin();
  const runsFrom = (id: string): number =>
    admin.runs.all?.filter((run) => run.deviceId === id).length ?? 0;
</script>

<div class="columns">
  <div class="stack">
    <HandOver />
    <Exports />
  </div>
  <div class="stack">
    <section class="panel card">
      <h2>Receive runs</h2>
      <p class="soft">
        Each score is checked against its replay. You can receive from devices in any order, and
        receiving the same runs twice does no harm.
      </p>
      <ImportControls scanLabel="Scan a hand-over" fileLabel="Import backup" />
      <h3>Other devices</h3>
      <ul class="list" aria-label="Other devices">
        {#each admin.otherDevices as { id, receivedAt } (id)}
          <li>
            <strong><bdi>{admin.deviceName(id)}</bdi></strong>
            <small class="soft">
              {receivedAt
                ? `Last hand-over ${admin.timeOf(receivedAt)}`
                : 'No hand-over to this device'} · {countOf(runsFrom(id), 'run')} here
            </small>
          </li>
        {:else}
          <li class="soft">None has handed over yet.</li>
        {/each}
      </ul>
    </section>
    <section class="panel card">
      <h2>Hand in a practice run</h2>
      <HandIn />
    </section>
  </div>
</div>
