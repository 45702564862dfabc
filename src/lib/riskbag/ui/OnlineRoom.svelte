<script lang="ts">
  import { untrack } from 'svelte';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { isStoodInFor } from '$lib/riskbag/rules/referee';
  import { RemoteTable } from '$lib/riskbag/table/remote-table.svelte';
  import { forgetTicket, type Ticket } from '$lib/riskbag/table/ticket';
  import Dialog from '$lib/ui/Dialog.svelte';
  import RoomLobby from './RoomLobby.svelte';
  import TableScreen from './TableScreen.svelte';

  interface Props {
    ticket: Ticket;
    speed: number;
    idleSeconds: number;
    onidle: () => void;
    /** It is told why, unless the player chose to go. */
    onleft: (reason: string) => void;
  }

  let { ticket, speed, idleSeconds, onidle, onleft }: Props = $props();

  const table = untrack(() => new RemoteTable(ticket));
  const { room, trouble } = $derived(table);
  const own = $derived(room?.view?.seats[room.view.you]);
  /** Waiting for a turn is not idling: the match's own deadlines find out who has walked off. */
  const isPlaying = $derived(
    !trouble && !!own?.hp && !isStoodInFor(own) && room?.view?.phase !== 'over'
  );
  /** The match whose podium the player has moved on from. */
  let doneWith = $state('');
  let isMenuOpen = $state(false);
  let isLeaving = false;

  $effect(() => void (table.ending && onleft(isLeaving ? '' : table.ending)));

  async function leave(): Promise<void> {
    isLeaving = true;
    // If the hub cannot be told, the deadlines free the table.
    await table.act({ type: 'leave' });
    forgetTicket();
    onleft('');
  }

  function rematch(): void {
    doneWith = room?.matchId ?? '';
    void table.act({ type: 'ready', isReady: true });
  }
</script>

{#snippet away()}
  <div class="row">
    <p class="grow">A bot is playing your seat.</p>
    <button class="button go" onclick={() => table.send({ type: 'return' })}>I’m back</button>
  </div>
{/snippet}

{#if !room}
  <div class="screen">
    <div class="page stack">
      <h1 class="neon">Play online</h1>
      {#if !trouble}<p role="status">Connecting…</p>{/if}
      <button class="button" onclick={leave}>Cancel</button>
    </div>
  </div>
{:else if own && room.matchId !== doneWith}
  {#key room.matchId}
    <TableScreen
      {table}
      {speed}
      onmenu={() => (isMenuOpen = true)}
      notice={own.hp > 0 && isStoodInFor(own) ? away : undefined}
    >
      {#snippet afterwards()}
        <div class="row">
          <button class="button go grow" onclick={rematch}>Rematch</button>
          <button class="button grow" onclick={leave}>Leave</button>
        </div>
      {/snippet}
    </TableScreen>
  {/key}
{:else}
  <RoomLobby {room} address={ticket.address} act={(action) => table.act(action)} onleave={leave} />
{/if}

{#if !isPlaying}<IdleReset onreset={() => leave().then(onidle)} atLeastSeconds={idleSeconds} />{/if}

{#if trouble}
  <div class="trouble row panel" role="alert">
    <p class="grow">{trouble} {room ? 'Your seat is kept.' : 'Check your connection.'}</p>
    <button class="button primary" onclick={() => table.retry()}>Try again</button>
  </div>
{/if}

{#if isMenuOpen}
  <Dialog title="Room {room?.code}" onclose={() => (isMenuOpen = false)}>
    <p class="soft">An online match does not pause.</p>
    <button class="button go" onclick={() => (isMenuOpen = false)}>Back to the table</button>
    <button class="button" onclick={leave}>
      {own?.hp ? 'Quit and leave the room' : 'Leave the room'}
    </button>
  </Dialog>
{/if}

<style>
  .trouble {
    position: fixed;
    inset: auto 0.5rem 0.5rem;
    z-index: 5;
    max-width: 28rem;
    margin: auto;
    padding: 0.5rem 0.5rem 0.5rem 0.8rem;
    border-color: var(--bad);
  }
</style>
