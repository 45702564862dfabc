<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { formatNumber } from '$lib/core/format';
  import { isolated } from '$lib/core/names';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { deviceStatuses, type DeviceStatus } from '$lib/thrifty/record/closing';
  import { hasFinished, unnamedDevice } from '$lib/thrifty/record/derive-devices';
  import { isLead, writerOf } from '$lib/thrifty/record/device-log';
  import { appoint, resumeDevice } from '$lib/thrifty/record/lead-actions';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import DeviceList from './DeviceList.svelte';
  import { useAdmin } from './state.svelte';

  let { log }: { log: StoredLog } = $props();

  const MOST_REFUSALS = 20;
  const admin = useAdmin();
  const prize = $derived(prizeRulesAt(venue.event && venue.event.settings));
  const devices = $derived(deviceStatuses(log, admin.runs.all ?? [], prize, true));
  const { refused, lead } = $derived(log.facts);

  /** A hub lets a paired device take the lead only from itself. */
  const mayAppoint = ({ id, isLead: leads }: DeviceStatus): boolean =>
    !leads &&
    id in log.heads &&
    (isLead(log) || !lead || (id === writerOf(log) && hub.role !== 'device'));

  function mayResume({ id, isLead: leads }: DeviceStatus): boolean {
    const device = log.facts.devices.find((one) => one.id === id);
    if (!prize || !isLead(log) || leads || venue.event?.result) return false;
    return hasFinished(device, prize) && !device?.finishes[prize.id].hours;
  }

  function askToAppoint({ id, name }: DeviceStatus): void {
    const isRecovery = !!lead && !isLead(log);
    admin.confirmation = {
      title: 'Change the lead device?',
      text: `From now on only ${isolated(name)} can close or reopen the prize. The other devices learn of this with their next hand-over.`,
      warnings: isRecovery
        ? [
            'Do this only if the lead device is lost. Import its latest backup first, so that its runs and its result are here.'
          ]
        : [],
      action: 'Make it the lead',
      proceed: () => admin.change((record) => appoint(record, id))
    };
  }
</script>

{#if devices.length > 1 || log.facts.hasInvited}
  <h3>Devices</h3>
  <DeviceList {devices}>
    {#snippet actions(device)}
      {#if mayResume(device)}
        <button
          class="button"
          onclick={() => admin.change((record) => resumeDevice(record, device.id))}
        >
          Let it play on
        </button>
      {/if}
      {#if mayAppoint(device)}
        <button class="button" onclick={() => askToAppoint(device)}>Make it the lead</button>
      {/if}
    {/snippet}
  </DeviceList>
{/if}
{#if refused.length > 0}
  <div class="warning">
    These failed this device’s checks. They are kept, but do not count.
    <ul aria-label="Refused">
      {#each refused.slice(0, MOST_REFUSALS) as { writer, number, cause } (`${writer}.${number}`)}
        {const name = $derived(
          devices.find(({ id }) => id === writer)?.name ?? unnamedDevice(writer)
        )}
        <li>Entry {formatNumber(number)} from <bdi>{name}</bdi>: {explain(cause)}</li>
      {/each}
      {#if refused.length > MOST_REFUSALS}<li>
          And {formatNumber(refused.length - MOST_REFUSALS)} more.
        </li>{/if}
    </ul>
  </div>
{/if}
