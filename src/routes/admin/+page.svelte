<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Admin from '$lib/booth/admin/Admin.svelte';
  import '$lib/booth/admin/admin.css';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import PinGate from '$lib/booth/kiosk/PinGate.svelte';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import BetweenTurns from '$lib/booth/tournament/BetweenTurns.svelte';
  import TurnScreen from '$lib/booth/tournament/TurnScreen.svelte';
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

  $effect(() => void (tournament.playing && (isWithPlayers = isGuarded)));
  $effect(() => () => {
    lock.isOpen = false;
    tournament.playing = null;
  });
</script>

<svelte:head><title>Organiser · Thrifty</title></svelte:head>

<main class="admin">
  {#if isWithPlayers}<BetweenTurns onstaff={() => (isWithPlayers = false)} />
  {:else if isGuarded && !lock.isOpen}<PinGate onback={goBack} />{:else}<Admin />{/if}
  {#if tournament.playing}<TurnScreen
      match={tournament.playing}
      onclose={() => (tournament.playing = null)}
    />
  {:else if !isWithPlayers}
    <IdleReset
      onreset={goBack}
      atLeastSeconds={lock.isOpen ? STAFF_IDLE_SECONDS : 0}
      anywhere={isGuarded}
    />{/if}
</main>
