<script lang="ts">
  import { untrack } from 'svelte';
  import type { Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/riskbag/ui/explain';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { RoomClient } from '$lib/riskbag/client/room-client.svelte';
  import {
    forgetCredentials,
    saveCredentials,
    type SeatCredentials
  } from '$lib/riskbag/client/seat-credentials';
  import { isAway } from '$lib/riskbag/rules/match';
  import { rulesOf } from '$lib/riskbag/rules/rules-of';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { canRematch, rematchNote } from '$lib/riskbag/text/rematch';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import MatchScreen from './MatchScreen.svelte';
  import RoomLobby from './RoomLobby.svelte';

  interface Props {
    credentials: SeatCredentials;
    speed: number;
    idleSeconds: number;
    onidle: () => void;
    /** `reason` is null when the player chose to go. */
    onleft: (reason: Problem | null) => void;
  }

  let { credentials, speed, idleSeconds, onidle, onleft }: Props = $props();

  const client = untrack(() => new RoomClient(credentials));
  const { room, connectionProblem } = $derived(client);
  let shown = $state.raw<MatchView>();
  const own = $derived(shown?.seats[shown.you]);
  const isBotPlaying = $derived(!!shown && !!own?.hp && isAway(rulesOf(shown), own));
  /** Waiting for a turn is not idling. The match's own deadlines find out who has walked away. */
  const isPlaying = $derived(
    !connectionProblem && !!own?.hp && !isBotPlaying && room?.view?.phase !== 'over'
  );
  const members = $derived(room?.members ?? []);
  const offline = $derived(members.filter(({ isOffline }) => isOffline).map(({ id }) => id));
  /** The match whose podium the player has moved on from. */
  let closedMatchId = $state('');
  let isMenuOpen = $state(false);
  let isAskingToQuit = $state(false);
  let isLeaving = false;

  $effect(() => void (client.seatLost && onleft(isLeaving ? null : client.seatLost)));

  async function leave(): Promise<void> {
    isLeaving = true;
    const failure = await client.act({ type: 'leave' });
    const { address, secret, code = room?.code } = credentials;
    // The lobby tells the hub when it can. Until then, the seat's turns run out and a bot takes over.
    if (failure?.isTemporary && room) saveCredentials({ address, secret, code, hasLeft: true });
    else forgetCredentials();
    onleft(null);
  }

  function rematch(): void {
    closedMatchId = room?.matchId ?? '';
    if (room && canRematch(room)) void client.act({ type: 'ready', isReady: true });
  }
</script>

{#snippet away()}
  <div class="row">
    <p class="grow">A bot is playing your seat.</p>
    <button class="button go" onclick={() => client.send({ type: 'return' })}>I’m back</button>
  </div>
{/snippet}

{#if !room}
  <div class="screen">
    <div class="page stack">
      <h1 class="neon">Play online</h1>
      {#if !connectionProblem}<p role="status">Connecting…</p>{/if}
      <button class="button" onclick={leave}>Cancel</button>
    </div>
  </div>
{:else if room.view && room.view.you >= 0 && room.matchId !== closedMatchId}
  {#key room.matchId}
    <MatchScreen
      {client}
      {speed}
      {offline}
      onmenu={() => (isMenuOpen = true)}
      onshow={(view) => (shown = view)}
      notice={isBotPlaying ? away : undefined}
    >
      {#snippet afterwards()}
        <div class="row">
          <button class="button go grow" onclick={rematch}>
            {canRematch(room) ? 'Rematch' : 'Back to the room'}
          </button>
          <button class="button grow" onclick={leave}>Leave</button>
        </div>
        <p class="soft" role="status">{rematchNote(room)}</p>
      {/snippet}
    </MatchScreen>
  {/key}
{:else}
  <RoomLobby
    {room}
    address={credentials.address}
    act={(action) => client.act(action)}
    onleave={leave}
  />
{/if}

{#if !isPlaying}<IdleReset onreset={() => leave().then(onidle)} atLeastSeconds={idleSeconds} />{/if}

{#if connectionProblem}
  <div class="connection-problem row panel" role="alert">
    <p class="grow">
      {explain(connectionProblem)}
      {#if room}Your seat is kept.{:else if connectionProblem.code === 'net.unreachable'}Check your
        connection.{/if}
    </p>
    <button class="button primary" onclick={() => client.retry()}>Try again</button>
  </div>
{/if}

{#if isMenuOpen}
  <Dialog title="Room {room?.code}" onclose={() => (isMenuOpen = false)}>
    <p class="soft">An online match does not pause.</p>
    <button class="button go" onclick={() => (isMenuOpen = false)}>Back to the match</button>
    {#if own?.hp}
      <button class="button" onclick={() => (isAskingToQuit = true)}>
        Quit and leave the room
      </button>
    {:else}<button class="button" onclick={leave}>Leave the room</button>{/if}
  </Dialog>
{/if}

{#if isAskingToQuit}
  <ConfirmDialog
    title="Quit this match?"
    action="Quit"
    onyes={leave}
    onclose={() => (isAskingToQuit = false)}
  >
    You will be out, and cannot come back in.
    {#if connectionProblem}The hub cannot be reached, so the others will not be told until it can.{/if}
  </ConfirmDialog>
{/if}

<style>
  .connection-problem {
    position: fixed;
    inset: auto 0.5rem 0.5rem;
    z-index: 5;
    max-width: 28rem;
    margin: auto;
    padding: 0.5rem 0.5rem 0.5rem 0.8rem;
    border-color: var(--bad);
  }
</style>
