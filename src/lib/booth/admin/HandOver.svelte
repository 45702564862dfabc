<script lang="ts">
  import CodeExchange from '$lib/booth/hand-over/CodeExchange.svelte';
  import { scansHandOvers } from '$lib/booth/hand-over/on-display';
  import { localTime } from '$lib/core/calendar';
  import { venue } from '$lib/event/venue.svelte';
  import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
  import { prizesAt } from '$lib/thrifty/prize-rules';
  import { hasFinished } from '$lib/thrifty/record/derive-devices';
  import { isLead, ownDevice } from '$lib/thrifty/record/device-log';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { namesOf } from '$lib/thrifty/ui/prize-words';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { useAdmin } from './state.svelte';

  const admin = useAdmin();
  let isOpen = $state(false);
  const { state: log } = $derived(record);
  const prizes = $derived(prizesAt(venue.event?.settings));
  const open = $derived(
    log && !isLead(log) ? prizes.filter(({ id }) => !(id in log.facts.results)) : []
  );
  const finished = $derived(open.filter((prize) => log && hasFinished(ownDevice(log), prize)));
  const unfinished = $derived(open.filter((prize) => !finished.includes(prize)));
  const begun = $derived(
    unfinished.filter(({ from, timeZone }) => from <= localTime(Date.now(), timeZone))
  );

  function askToFinish(chosen: PrizeRules[]): void {
    admin.confirmation = {
      title: 'Finish the prize here?',
      text: `Runs that start on this device from now on cannot win ${namesOf(chosen)}, and visitors are told so. Only the lead device can undo this. Hand over afterwards, so that the lead knows.`,
      action: 'Finish and hand over',
      async proceed() {
        await record.finish(
          'staff',
          chosen.map(({ id }) => id)
        );
        isOpen = true;
      }
    };
  }
</script>

<section class="panel card">
  <h2>Hand over</h2>
  <p class="soft">
    Choose Hand over on both devices, and hold them face to face. Each gets the other’s runs, edits,
    settings and results. The QR codes flicker, and hold contacts only encrypted.
  </p>
  <div class="row">
    <button class="button go" onclick={() => (isOpen = true)}>Hand over</button>
    {#if prizes.length > 1}
      {#each begun as prize (prize.id)}
        <button class="button" onclick={() => askToFinish([prize])}>
          Finish <bdi>{prize.name}</bdi> here
        </button>
      {/each}
    {/if}
    {#if unfinished.length > (prizes.length > 1 ? begun.length : 0)}
      <button class="button" onclick={() => askToFinish(unfinished)}>
        {prizes.length > 1 ? 'Finish every prize here' : 'Finish here'}
      </button>
    {/if}
  </div>
  {#if finished.length > 0}<p>This device has finished {namesOf(finished)}.</p>{/if}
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
