<script lang="ts">
  import CodeExchange from '$lib/booth/hand-over/CodeExchange.svelte';
  import { scansHandOvers } from '$lib/booth/hand-over/on-display';
  import { venue } from '$lib/event/venue.svelte';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { hasFinished } from '$lib/thrifty/record/derive-devices';
  import { isLead, ownDevice } from '$lib/thrifty/record/device-log';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { useAdmin } from './state.svelte';

  const admin = useAdmin();
  let isOpen = $state(false);
  const { state: log } = $derived(record);
  const prize = $derived(prizeRulesAt(venue.event && venue.event.settings));
  const takesRuns = $derived(!!log && !!prize && !isLead(log) && !venue.event?.result);
  const isFinished = $derived(!!log && !!prize && hasFinished(ownDevice(log), prize));

  function askToFinish(): void {
    admin.confirmation = {
      title: 'Finish the prize here?',
      text: `Runs that start on this device from now on cannot win ${prize?.name}, and visitors are told so. Only the lead device can undo this. Hand over afterwards, so that the lead knows.`,
      action: 'Finish and hand over',
      async proceed() {
        await record.finish('staff');
        isOpen = true;
      }
    };
  }
</script>

<section class="panel card">
  <h2>Hand over</h2>
  <p class="soft">
    Choose Hand over on both devices, and hold them face to face. Each gets the other’s runs, edits,
    settings and results. The QR codes flicker, and never hold contact details.
  </p>
  <div class="row">
    <button class="button go" onclick={() => (isOpen = true)}>Hand over</button>
    {#if takesRuns && !isFinished}<button class="button" onclick={askToFinish}>
        Finish here
      </button>{/if}
  </div>
  {#if takesRuns && isFinished}<p>This device has finished <bdi>{prize?.name}</bdi>.</p>{/if}
  {#if log && isLead(log)}
    <Toggle
      label="Take hand-overs on the big display"
      help="The camera stays on in a corner, for devices that have checked in."
      checked={scansHandOvers.current.isOn}
      onchange={(isOn) => scansHandOvers.update({ isOn })}
    />
  {/if}
</section>

{#if isOpen}<CodeExchange title="Hand-over" onclose={() => (isOpen = false)} />{/if}
