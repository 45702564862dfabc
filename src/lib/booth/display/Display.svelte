<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import DisplayScanner from '$lib/booth/hand-over/DisplayScanner.svelte';
  import { scansHandOvers } from '$lib/booth/hand-over/on-display';
  import { holdScreen } from '$lib/booth/kiosk/hold-screen';
  import { tournament, TURN_ID_PREFIX } from '$lib/booth/tournament/tournament.svelte';
  import TournamentDisplay from '$lib/booth/tournament/TournamentDisplay.svelte';
  import { linkParams } from '$lib/device/link-params';
  import { keepAwake } from '$lib/device/wake-lock';
  import { venue } from '$lib/event/venue.svelte';
  import { approval } from './approval.svelte';
  import { DisplayBoards } from './boards.svelte';
  import BoardScreen from './BoardScreen.svelte';
  import Celebration from './Celebration.svelte';
  import Freshness from './Freshness.svelte';
  import GameScreen from './GameScreen.svelte';
  import { LiveGame } from './live-game.svelte';
  import { tickingNow } from './minute-clock.svelte';
  import { isWaiting } from './names';
  import { NewTopRuns, type Arrival } from './new-top-runs';
  import { Programme } from './programme.svelte';
  import { SilentStage } from './silent-stage';

  const CELEBRATION_MS = 7000;
  /** A hand-over can bring ten at once. */
  const MOST_QUEUED = 3;

  const boards = new DisplayBoards();
  const stage = new SilentStage();
  /** For streaming software: a flat background, no pointer, no fullscreen, and any tournament. */
  const isStream = linkParams(page.url.search).has('stream');
  const showsTournament = $derived(
    !!tournament.current && (tournament.current.isOnDisplay || isStream)
  );
  const live = new LiveGame(stage, (id) => !showsTournament || id.startsWith(TURN_ID_PREFIX));
  const match = $derived(live.followed?.startsWith(TURN_ID_PREFIX) ? tournament.inView : undefined);
  const newTopRuns = new NewTopRuns();
  let isHandingOver = $state(false);
  let queue = $state.raw<Arrival[]>([]);
  const arrival = $derived(queue.at(0));
  // Looked up afresh, so that a run which staff hide or rename does not stay on the screen.
  const todaysRows = $derived(approval.shown(boards.today.board?.rows ?? []));
  const celebrated = $derived(todaysRows.find(({ run }) => run.id === arrival?.id));
  const overtaken = $derived(todaysRows.find(({ run }) => run.id === arrival?.overtakenId));
  const programme = new Programme(
    boards,
    stage,
    () => !!live.followed || showsTournament || !!arrival
  );

  $effect(isStream ? keepAwake : holdScreen);

  $effect(() => {
    const { board, unreadable } = boards.today;
    if (!board || unreadable) return;
    const arrivals = newTopRuns.find(board.rows, tickingNow(), (run) =>
      isWaiting(run, approval.names)
    );
    if (arrivals.length > 0) queue = [...untrack(() => queue), ...arrivals].slice(0, MOST_QUEUED);
  });

  $effect(() => {
    if (!arrival) return;
    untrack(() => programme.rewind());
    const timer = setTimeout(() => (queue = queue.slice(1)), CELEBRATION_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- A device that is handing over must see no other code. -->
<div class={{ stream: isStream }}>
  <GameScreen
    {stage}
    {match}
    replayed={programme.replayed}
    prizes={boards.prizes.all}
    showsCode={!isHandingOver}
  />
  {#if !stage.status && showsTournament}
    <TournamentDisplay />
  {:else if !stage.status}
    <BoardScreen {boards} slide={programme.slide} showsCode={!isHandingOver}>
      {#snippet freshness()}<Freshness isHubConnected={live.isHubConnected} />{/snippet}
    </BoardScreen>
  {/if}
</div>

{#if scansHandOvers.current.isOn && venue.event && !isStream}
  <DisplayScanner
    bind:isBusy={isHandingOver}
    onclose={() => scansHandOvers.update({ isOn: false })}
  />
{/if}

{#if celebrated && !showsTournament}
  {#key arrival}<Celebration row={celebrated} {overtaken} />{/key}
{/if}

<style>
  .stream {
    cursor: none;
  }
  .stream :global(.screen) {
    background: var(--stage);
  }
</style>
