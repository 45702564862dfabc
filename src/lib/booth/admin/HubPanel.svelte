<script lang="ts">
  import Connect from '$lib/booth/hub/Connect.svelte';
  import Devices from '$lib/booth/hub/Devices.svelte';
  import HubRuns from '$lib/booth/hub/HubRuns.svelte';
  import { explain } from '$lib/core/errors/explain';
  import { plural } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { writerOf } from '$lib/thrifty/record/device-log';
  import { countAhead, countIn } from '$lib/thrifty/record/entry';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { sync } from '$lib/thrifty/runs/sync.svelte';

  const status = $derived.by(() => {
    const { state: log } = record;
    const { standing, problem } = sync;
    if (!venue.event) return 'Create or join an event first. Only an event’s runs are sent.';
    if (problem) return explain(problem);
    if (!log || !standing) return 'Comparing with the hub…';
    if (standing.hasFork)
      return 'The hub holds another version of one device’s runs. Let that device sync first.';
    const own = writerOf(log);
    if (countIn(log.heads, own) > countIn(standing.heads, own)) return 'Sending…';
    const others = countAhead(log.heads, standing.heads);
    if (others === 0) return 'The hub has all of this event’s runs that are on this device.';
    if (hub.role === 'organiser') return 'Sending…';
    return plural(others, [
      'The hub has all of this device’s own runs. It lacks # item from other devices, which only they or the organiser can send.',
      'The hub has all of this device’s own runs. It lacks # items from other devices, which only they or the organiser can send.'
    ]);
  });
</script>

<div class="columns">
  <div class="stack">
    <Connect />
    {#if hub.credentials && !hub.isRevoked}
      <section class="panel card">
        <h2>Sync</h2>
        <p class={sync.problem ? 'warning' : 'soft'} role="status">{status}</p>
        <small class="soft">
          Runs, edits, settings and results travel both ways. Contacts travel encrypted, and the hub
          cannot read them.
        </small>
      </section>
    {/if}
  </div>
  {#if hub.role === 'organiser'}<Devices />{/if}
</div>
{#if hub.role === 'organiser'}<HubRuns />{/if}
