<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Admin from '$lib/booth/admin/Admin.svelte';
  import '$lib/booth/admin/admin.css';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import PinGate from '$lib/booth/kiosk/PinGate.svelte';
  import { cup } from '$lib/booth/tournament/cup.svelte';
  import Sideline from '$lib/booth/tournament/Sideline.svelte';
  import TurnStage from '$lib/booth/tournament/TurnStage.svelte';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';

  /** Long enough to hold a tablet up to a camera, or to watch a winner's replay. */
  const STAFF_IDLE_SECONDS = 180;

  // A display stands in public too, so with a PIN set it is guarded like a booth.
  const isFromDisplay = $derived(page.state.isFromDisplay === true);
  const isGuarded = $derived(venue.isBoothModeOn || (isFromDisplay && lock.hasPin));
  const goBack = (): Promise<void> => goto(resolve(isFromDisplay ? '/display/' : '/'));

  /** A guarded device has been handed to the tournament's players, and stays with them. */
  let isWithPlayers = $state(false);

  $effect(() => void (cup.playing && (isWithPlayers = isGuarded)));
  $effect(() => () => {
    lock.isOpen = false;
    cup.playing = null;
  });
</script>

<svelte:head><title>Organiser · Thrifty</title></svelte:head>

<main class="admin">
  {#if isWithPlayers}<Sideline onstaff={() => (isWithPlayers = false)} />
  {:else if isGuarded && !lock.isOpen}<PinGate onback={goBack} />{:else}<Admin />{/if}
  {#if cup.playing}<TurnStage match={cup.playing} onclose={() => (cup.playing = null)} />
  {:else if !isWithPlayers}
    <IdleReset
      onreset={goBack}
      atLeastSeconds={lock.isOpen ? STAFF_IDLE_SECONDS : 0}
      anywhere={isGuarded}
    />{/if}
</main>
