<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Admin from '$lib/booth/admin/Admin.svelte';
  import '$lib/booth/admin/admin.css';
  import PinGate from '$lib/booth/admin/PinGate.svelte';
  import { lock, STAFF_IDLE_SECONDS } from '$lib/booth/kiosk/lock.svelte';
  import Arrival from '$lib/booth/publish/Arrival.svelte';
  import BetweenTurns from '$lib/booth/tournament/BetweenTurns.svelte';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import TurnScreen from '$lib/booth/tournament/TurnScreen.svelte';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';

  let isFromDisplay = false;
  afterNavigate(({ from }) => (isFromDisplay = from?.route.id === '/display'));
  const goBack = (): Promise<void> => goto(resolve(isFromDisplay ? '/display/' : '/'));

  $effect(() => lock.closeOnLeaving());

  /** A device with a PIN stays with the tournament's players until they call the organiser. */
  let isWithPlayers = $state(false);
  $effect(() => {
    if (!tournament.playing) return;
    lock.close();
    isWithPlayers = lock.hasPin;
  });
  const endTurn = (): void => void (tournament.playing = null);
  $effect(() => endTurn);
</script>

<svelte:head><title>Organiser · {venue.title}</title></svelte:head>

<main class="admin">
  {#if isWithPlayers}
    <BetweenTurns onstaff={() => (isWithPlayers = false)} />
  {:else if lock.isLocked}
    <PinGate onback={goBack} />
  {:else}
    <Arrival />
    <Admin />
  {/if}

  {#if tournament.playing}
    <TurnScreen match={tournament.playing} onclose={endTurn} />
  {:else if lock.hasPin && !isWithPlayers}
    <IdleReset onreset={goBack} atLeastSeconds={lock.isLocked ? 0 : STAFF_IDLE_SECONDS} always />
  {/if}
</main>
