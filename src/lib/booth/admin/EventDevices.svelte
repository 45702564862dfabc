<script lang="ts">
  import { shownDevice } from '$lib/booth/device-name';
  import { explain } from '$lib/core/errors/explain';
  import { formatNumber } from '$lib/core/format';
  import { isolated } from '$lib/core/names';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { prizesAt } from '$lib/thrifty/prize-rules';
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
  const prizes = $derived(prizesAt(venue.event?.settings));
  const open = $derived(prizes.filter(({ id }) => !(id in log.facts.results)));
  /** The next to be closed. */
  const prize = $derived(open.at(0) ?? prizes.at(-1) ?? null);
  const devices = $derived(deviceStatuses(log, admin.runs.all ?? [], prize, true));
  const { refused, lead } = $derived(log.facts);

  /** A hub lets a paired device take the lead only from itself. */
  const mayAppoint = ({ id, isLead: leads }: DeviceStatus): boolean =>
    !leads &&
    id in log.heads &&
    (isLead(log) || !lead || (id === writerOf(log) && hub.role !== 'device'));

  /** The open prizes that staff have finished on a device. */
  function resumable({ id, isLead: leads }: DeviceStatus): typeof open {
    const device = log.facts.devices.find((one) => one.id === id);
    if (!isLead(log) || leads) return [];
    return open.filter((one) => hasFinished(device, one) && !device?.finishes[one.id].hours);
  }

  function askToAppoint({ id, name }: DeviceStatus): void {
    const isRecovery = !!lead && !isLead(log);
    admin.confirmation = {
      title: 'Change the lead device?',
      text: `From now on only ${isolated(shownDevice(name))} can close or reopen a prize. The other devices learn of this with their next hand-over.`,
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
  {#if prize && prizes.length > 1}<p class="soft">
      This shows who has finished <bdi>{prize.name}</bdi>.
    </p>{/if}
  <DeviceList {devices} isForPrize={!!prize}>
    {#snippet actions(device)}
      {#each resumable(device) as { id, name } (id)}
        <button
          class="button"
          onclick={() => admin.change((record) => resumeDevice(record, device.id, id))}
        >
          {prizes.length > 1 ? `Let it play on for ${isolated(name)}` : 'Let it play on'}
        </button>
      {/each}
      {#if mayAppoint(device)}
        <button class="button" onclick={() => askToAppoint(device)}>Make it the lead</button>
      {/if}
    {/snippet}
  </DeviceList>
{/if}
{#if refused.length > 0}
  <div class="warning">
    <p>These failed this device’s checks. They are kept, but do not count.</p>
    <ul aria-label="Refused">
      {#each refused.slice(0, MOST_REFUSALS) as { writer, number, cause } (`${writer}.${number}`)}
        {const name = $derived(
          devices.find(({ id }) => id === writer)?.name ?? unnamedDevice(writer)
        )}
        <li>Entry {formatNumber(number)} from <bdi>{shownDevice(name)}</bdi>: {explain(cause)}</li>
      {/each}
      {#if refused.length > MOST_REFUSALS}<li>
          And {formatNumber(refused.length - MOST_REFUSALS)} more.
        </li>{/if}
    </ul>
  </div>
{/if}
