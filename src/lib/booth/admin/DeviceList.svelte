<!-- Each of the event's devices, and whether all that it has to say has arrived. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shownDevice } from '$lib/booth/device-name';
  import { clockText } from '$lib/booth/prizes/warning-text';
  import type { DeviceStatus } from '$lib/thrifty/record/closing';
  import { CLOCK_TOLERANCE_MS, writerOf } from '$lib/thrifty/record/device-log';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { useAdmin } from './state.svelte';

  interface Props {
    devices: DeviceStatus[];
    /** Whether the statuses were worked out for a prize. */
    isForPrize: boolean;
    actions?: Snippet<[DeviceStatus]>;
  }

  let { devices, isForPrize, actions }: Props = $props();

  const admin = useAdmin();
  const ownId = $derived(record.state && writerOf(record.state));

  function statusOf({ id, isLead, problems }: DeviceStatus): string {
    if (problems.includes('notCheckedIn'))
      return isLead ? 'Nothing from it has arrived here yet.' : 'Not checked in.';
    if (problems.includes('missing')) return 'Some of its runs or edits have not arrived here.';
    if (isLead || !isForPrize) return '';
    if (problems.includes('notFinished')) return 'Not finished.';
    return id === ownId ? 'Finished.' : 'Finished, and all here.';
  }
</script>

<ul class="list" aria-label="Devices">
  {#each devices as device (device.id)}
    {const heardAt = $derived(record.state?.heardAt[device.id])}
    <li class="row">
      <p class="grow">
        <strong><bdi>{shownDevice(device.name)}</bdi></strong>
        <small class={device.problems.length > 0 ? 'problem' : 'soft'}>
          {#if device.id === ownId}This device.{/if}
          {#if device.isLead}It leads the event.{/if}
          {statusOf(device)}
          {#if heardAt && device.id !== ownId}Last heard {admin.timeOf(heardAt)}.{/if}
          {#if Math.abs(device.aheadMs) > CLOCK_TOLERANCE_MS}{clockText(device.aheadMs)}{/if}
        </small>
      </p>
      {@render actions?.(device)}
    </li>
  {/each}
</ul>
