<script lang="ts">
  import { useDesk } from '$lib/booth/admin/desk.svelte';
  import Exports from '$lib/booth/admin/Exports.svelte';
  import HandOver from '$lib/booth/admin/HandOver.svelte';
  import Receiver from '$lib/booth/admin/Receiver.svelte';
  import { countOf } from '$lib/core/format';
  import HandInDesk from '$lib/thrifty/ui/share/HandInDesk.svelte';

  const desk = useDesk();
  const runsFrom = (id: string): number =>
    desk.runs.all?.filter((run) => run.deviceId === id).length ?? 0;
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
        Every run is replay checked. The order does not matter, and receiving the same runs twice
        changes nothing.
      </p>
      <Receiver scanLabel="Scan a hand-over" fileLabel="Import backup" />
      <h3>Other devices</h3>
      <ul class="list" aria-label="Other devices">
        {#each desk.notes as { id, receivedAt } (id)}
          <li>
            <strong><bdi>{desk.nameOf(id)}</bdi></strong>
            <small class="soft">
              {receivedAt
                ? `Last hand-over ${desk.timeOf(receivedAt)}`
                : 'No hand-over to this device'}, {countOf(runsFrom(id), 'run')} here
            </small>
          </li>
        {:else}
          <li class="soft">None has handed over yet.</li>
        {/each}
      </ul>
    </section>
    <section class="panel card">
      <h2>Hand in a practice run</h2>
      <HandInDesk />
    </section>
  </div>
</div>
