<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { venue } from '$lib/event/venue.svelte';
  import { LocalClient } from '$lib/riskbag/client/local-client.svelte';
  import type { SavedMatch } from '$lib/riskbag/client/database';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { livingSeats, lookOf } from '$lib/riskbag/rules/match';
  import { takeFocus } from '$lib/ui/attachments';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AbandonButton from './AbandonButton.svelte';
  import Avatar from './Avatar.svelte';
  import MatchScreen from './MatchScreen.svelte';

  interface Props {
    saved: SavedMatch;
    speed: number;
    /** A dialog of the page's covers the match. */
    isCovered: boolean;
    onrematch: () => void;
    onlobby: () => void;
  }

  let { saved, speed, isCovered, onrematch, onlobby }: Props = $props();

  const client = untrack(() => new LocalClient(saved, speed));
  const { view, handOverTo } = $derived(client);
  let shown = $state.raw(client.view);
  const people = $derived(livingSeats(shown).filter((seat) => !view.seats[seat].bot));
  let isMenuOpen = $state(false);
  let isReading = $state(false);
  /** The seat that is being asked whether it means to quit. */
  let quitting = $state<number | null>(null);

  $effect(() => void (client.isPaused = isMenuOpen || isReading || isCovered));

  function quit(seat: number): void {
    void client.send({ type: 'quit' }, seat);
    quitting = null;
    isMenuOpen = false;
  }
</script>

{#snippet cover(acceptsTaps: boolean)}
  {#if handOverTo !== null}
    {#key handOverTo}
      <div class="cover stack">
        <span><Avatar look={lookOf(view.seats, handOverTo)} bot={null} /></span>
        <!-- The focus is kept off the button, so that the last shopper's Enter cannot press it. -->
        <h2 class="neon" tabindex="-1" {@attach takeFocus}>
          <bdi>{view.seats[handOverTo].name}</bdi>’s offers
        </h2>
        <p class="soft">These offers are secret. Everyone else, please look away.</p>
        <button class="button go" disabled={!acceptsTaps} onclick={() => client.reveal()}>
          Show my offers
        </button>
      </div>
    {/key}
  {/if}
{/snippet}

<MatchScreen
  {client}
  {speed}
  onmenu={() => (isMenuOpen = true)}
  onshow={(view) => (shown = view)}
  onread={(reading) => (isReading = reading)}
  cover={handOverTo === null ? undefined : cover}
>
  {#snippet afterwards()}
    <div class="row">
      <button class="button go grow" onclick={onrematch}>Rematch</button>
      <button class="button grow" onclick={onlobby}>Lobby</button>
    </div>
  {/snippet}
</MatchScreen>

{#if store.isUnsaved}<p class="unsaved" role="alert">
    This match cannot be saved. If you close the app, it will be lost.
  </p>{/if}

{#if isMenuOpen}
  <Dialog title="Paused" onclose={() => (isMenuOpen = false)}>
    <button class="button go" onclick={() => (isMenuOpen = false)}>Resume</button>
    <a class="button" href={resolve('/')}>Back to {venue.title}</a>
    {#each people as seat (seat)}
      <button class="button" onclick={() => (quitting = seat)}>
        <span>Quit as <bdi>{view.seats[seat].name}</bdi></span>
      </button>
    {/each}
    <AbandonButton onabandon={onlobby} />
  </Dialog>
{/if}

{#if quitting !== null}
  {const seat = $derived(quitting)}
  <ConfirmDialog
    title="Quit this match?"
    action="Quit"
    onyes={() => quit(seat)}
    onclose={() => (quitting = null)}
  >
    <bdi>{view.seats[seat].name}</bdi> will be out, and cannot come back in.
  </ConfirmDialog>
{/if}

<style>
  .cover.stack {
    place-content: center;
    width: min(100%, 18rem);
    margin: auto;
    text-align: center;
  }
  .cover > span {
    font-size: 2.4rem;
    line-height: 1;
  }
  .unsaved {
    position: fixed;
    inset: auto 0 0;
    padding: 0.2rem;
    background: #7a1020;
    font-size: 0.8rem;
    text-align: center;
  }
</style>
