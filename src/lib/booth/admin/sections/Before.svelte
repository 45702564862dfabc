<script lang="ts">
  import BoothMode from '$lib/booth/admin/BoothMode.svelte';
  import Checklist from '$lib/booth/admin/Checklist.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import HubPanel from '$lib/booth/admin/HubPanel.svelte';
  import PosterPanel from '$lib/booth/admin/poster/PosterPanel.svelte';
  import ShareEvent from '$lib/booth/admin/ShareEvent.svelte';
  import ThisDevice from '$lib/booth/admin/ThisDevice.svelte';
  import { venue } from '$lib/event/venue.svelte';
</script>

<div class="columns">
  <Checklist />
  <div class="stack">
    <ThisDevice />
    {#if venue.event}
      <BoothMode />
      <ShareEvent event={venue.event} />
    {/if}
  </div>
</div>
{#if venue.event}
  <Fold title="Poster" hint="Print a poster with your prize and a QR code."><PosterPanel /></Fold>
{/if}
<Fold title="Hub" hint="With a network, a hub keeps all your devices up to date.">
  <HubPanel />
</Fold>
