<script lang="ts">
  import Connect from '$lib/booth/hub/Connect.svelte';
  import Devices from '$lib/booth/hub/Devices.svelte';
  import HubRuns from '$lib/booth/hub/HubRuns.svelte';
  import { countOf } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { withNotes } from '$lib/thrifty/runs/sync-notes';
  import { sync } from '$lib/thrifty/runs/sync.svelte';

  let refusals = $state.raw<string[]>([]);

  $effect(() => {
    void sync.passes;
    if (hub.credentials)
      withNotes(({ runs }) => runs.toArray()).then(
        (notes) => (refusals = notes.flatMap(({ refusal }) => refusal ?? [])),
        console.warn
      );
  });
</script>

<div class="columns">
  <div class="stack">
    <Connect />
    {#if hub.credentials}
      <section class="panel card">
        <h2>Sync</h2>
        <p class={sync.problem ? 'warning' : 'soft'} role="status">
          {#if !venue.event}Create or join an event first. Only an event’s runs are sent.
          {:else if sync.problem || sync.waiting > 0}{sync.problem} Still to send: {countOf(
              sync.waiting,
              'run'
            )}.
          {:else}The hub has all of this event’s runs.{/if}
        </p>
        {#if refusals.length > 0}<p class="warning">
            Refused by the hub, but kept on this device: {countOf(refusals.length, 'run')}. {refusals[0]}
          </p>{/if}
        <small class="soft">
          Contact details are never sent.
          {hub.role === 'organiser'
            ? 'What you hide, rename or erase under Runs changes everywhere.'
            : 'Only the organiser can rename or hide a run, mark it as staff, or erase the hub’s copy.'}
        </small>
        <button class="button" onclick={sync.now}>Sync now</button>
      </section>
    {/if}
  </div>
  {#if hub.role === 'organiser'}<Devices />{/if}
</div>
{#if hub.role === 'organiser'}<HubRuns />{/if}
