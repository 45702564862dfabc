<script lang="ts">
  import { shownDevice } from '$lib/booth/device-name';
  import { isLead, ownDevice } from '$lib/thrifty/record/device-log';
  import { leadOf } from '$lib/thrifty/record/facts';
  import { record } from '$lib/thrifty/runs/current-record.svelte';

  const { state: log } = $derived(record);
  const lead = $derived(log?.facts.devices.find(({ id }) => id === leadOf(log.facts)));
</script>

{#if log?.facts.event && !lead && log.facts.devices.length > 1}
  <p class="warning">
    This event has no lead device yet, so its prize cannot be closed. Pick one under “During the
    day”.
  </p>
{:else if log && lead && !isLead(log) && !ownDevice(log)?.isWelcomed}
  <p class="warning">
    The lead device, <bdi>{shownDevice(lead.name)}</bdi>, does not know of this device yet, and
    could close the prize without its runs. Hand over with it to check in.
  </p>
{/if}
