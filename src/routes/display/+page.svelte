<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Ceremony from '$lib/booth/ceremony/Ceremony.svelte';
  import Display from '$lib/booth/display/Display.svelte';
  import DisplayGuard from '$lib/booth/display/DisplayGuard.svelte';
  import WatchGate from '$lib/booth/display/WatchGate.svelte';
  import { linkParams } from '$lib/device/link-params';
  import { venue } from '$lib/event/venue.svelte';
  import { onEscape } from '$lib/ui/attachments';

  const prizeId = $derived(linkParams(page.url.search).get('ceremony'));
</script>

<svelte:head><title>Display · {venue.title}</title></svelte:head>
<svelte:window onkeydown={onEscape(() => goto(resolve('/admin/')))} />

<main>
  <DisplayGuard>
    <WatchGate>
      {#if prizeId === null}<Display />{:else}<Ceremony {prizeId} />{/if}
    </WatchGate>
  </DisplayGuard>
</main>
