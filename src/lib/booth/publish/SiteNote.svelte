<!-- At the event's own site, says when the settings have moved on from what visitors see. -->
<script lang="ts">
  import { canonical } from '$lib/core/canonical';
  import { builtInEvent } from '$lib/device/storage-name';
  import type { SiteEvent } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { publicSettings } from './site/public-event';

  const site = builtInEvent as SiteEvent | null;
  const isBehind = $derived(
    !!site &&
      site.id === venue.event?.id &&
      canonical(publicSettings(site.settings)) !== canonical(publicSettings(venue.event.settings))
  );
</script>

{#if isBehind}
  <p class="warning">
    The event has changed since this site was published. Visitors’ phones get the changes when you
    publish again.
  </p>
{/if}
