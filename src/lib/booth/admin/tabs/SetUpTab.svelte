<script lang="ts">
  import BoothMode from '$lib/booth/admin/BoothMode.svelte';
  import Checklist from '$lib/booth/admin/Checklist.svelte';
  import JoinEvent from '$lib/booth/admin/JoinEvent.svelte';
  import NewEvent from '$lib/booth/admin/NewEvent.svelte';
  import ShareEvent from '$lib/booth/admin/ShareEvent.svelte';
  import ThisDevice from '$lib/booth/admin/ThisDevice.svelte';
  import { venue } from '$lib/event/venue.svelte';
</script>

<div class="columns">
  <Checklist />
  <div class="stack">
    {#if venue.event}<ShareEvent event={venue.event} />{:else}<NewEvent />{/if}
    <JoinEvent />
    <ThisDevice />
    {#if venue.event}<BoothMode />{/if}
  </div>
</div>
