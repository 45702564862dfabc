<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Admin from '$lib/booth/admin/Admin.svelte';
  import '$lib/booth/admin/admin.css';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import PinGate from '$lib/booth/kiosk/PinGate.svelte';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';

  /** Long enough to hold a tablet up to a camera, or to watch a winner's replay. */
  const STAFF_IDLE_SECONDS = 180;

  // A display stands in public too, so with a PIN set it is guarded like a booth.
  const isFromDisplay = $derived(page.state.isFromDisplay === true);
  const isGuarded = $derived(venue.isBooth || (isFromDisplay && lock.hasPin));
  const goBack = (): Promise<void> => goto(resolve(isFromDisplay ? '/display/' : '/'));

  $effect(() => () => (lock.isOpen = false));
</script>

<svelte:head><title>Organiser · Thrifty</title></svelte:head>

<main class="admin">
  {#if isGuarded && !lock.isOpen}<PinGate onback={goBack} />{:else}<Admin />{/if}
  <IdleReset
    onreset={goBack}
    atLeastSeconds={lock.isOpen ? STAFF_IDLE_SECONDS : 0}
    anywhere={isGuarded}
  />
</main>
