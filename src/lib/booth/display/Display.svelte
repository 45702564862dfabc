<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import DisplayScanner from '$lib/booth/hand-over/DisplayScanner.svelte';
  import { scansHandOvers } from '$lib/booth/hand-over/on-display';
  import { holdScreen } from '$lib/booth/kiosk/hold-screen';
  import { tournament, TURN_ID_PREFIX } from '$lib/booth/tournament/tournament.svelte';
  import TournamentDisplay from '$lib/booth/tournament/TournamentDisplay.svelte';
  import LivePanel from '$lib/booth/tournament/LivePanel.svelte';
  import { linkParams } from '$lib/device/link-params';
  import { keepAwake } from '$lib/device/wake-lock';
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import ScoreRow from '$lib/thrifty/ui/board/ScoreRow.svelte';
  import TopScores from '$lib/thrifty/ui/board/TopScores.svelte';
  import Arena from '$lib/thrifty/ui/play/Arena.svelte';
  import Logo from '$lib/thrifty/ui/title/Logo.svelte';
  import Poster from '$lib/thrifty/ui/title/Poster.svelte';
  import AdminShortcut from '$lib/thrifty/ui/title/AdminShortcut.svelte';
  import { onEscape } from '$lib/ui/attachments';
  import { DisplayBoards } from './boards.svelte';
  import Celebration from './Celebration.svelte';
  import { LiveGame } from './live-game.svelte';
  import { NewTopRuns } from './new-top-runs';

  const SLIDE_MS = 12_000;
  const CELEBRATION_MS = 7000;
  /** A hand-over can bring ten at once. */
  const MOST_QUEUED = 3;

  const boards = new DisplayBoards();
  /** For streaming software: only the tournament, on a flat background, with no pointer and no fullscreen. */
  const isStream = linkParams(page.url.search).has('stream');
  const showsTournament = $derived(
    !!tournament.current && (tournament.current.isOnDisplay || isStream)
  );
  const live = new LiveGame((liveId) => !showsTournament || liveId.startsWith(TURN_ID_PREFIX));
  const match = $derived(live.followed?.startsWith(TURN_ID_PREFIX) ? tournament.inView : undefined);
  const newTopRuns = new NewTopRuns();
  let slidesShown = $state(0);
  let isHandingOver = $state(false);
  let queue = $state.raw<string[]>([]);
  const slide = $derived(boards.slides[slidesShown % boards.slides.length]);
  const celebratedId = $derived(queue[0]);
  // Looked up afresh, so that a run which staff hide or rename does not stay on the screen.
  const celebrated = $derived(boards.today.board?.rows.find(({ run }) => run.id === celebratedId));

  $effect(isStream ? keepAwake : holdScreen);

  $effect(() => {
    const timer = setInterval(() => slidesShown++, SLIDE_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    void slidesShown;
    const { board, unreadable } = boards.today;
    const arrivals = board && !unreadable ? newTopRuns.find(board.rows, Date.now()) : [];
    if (arrivals.length > 0)
      queue = [...untrack(() => queue), ...arrivals.map(({ run }) => run.id)].slice(0, MOST_QUEUED);
  });

  $effect(() => {
    if (!celebratedId) return;
    const timer = setTimeout(() => {
      queue = queue.slice(1);
      slidesShown = 0;
    }, CELEBRATION_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={onEscape(() => goto(resolve('/admin/')))} />

<div class={{ stream: isStream }}>
  <Arena stage={live.stage} hidden={!live.isOn}>
    {#snippet buttons()}<b class="live">Live</b>{/snippet}
    {#snippet side()}{#if match}<LivePanel {match} status={live.stage.status} />{:else}<TopScores
          mode={live.stage.source?.setup.options.mode}
        />{/if}{/snippet}
  </Arena>

  {#if !live.isOn && showsTournament}<TournamentDisplay />{:else if !live.isOn}
    <div class="screen boards">
      <header>
        <div class="logo"><Logo /><AdminShortcut /></div>
        <div class="poster"><Poster /></div>
        <!-- A device that is handing over must see no other code. -->
        {#if !isHandingOver}<PracticeCode />{/if}
      </header>
      {#key slide.title}
        <section aria-label={slide.title}>
          <h2><bdi>{slide.title}</bdi> <span class="label">{slide.note}</span></h2>
          {#if slide.rows.length > 0}
            <ol aria-label="Scores">
              {#each slide.rows as row (row.run.id)}<ScoreRow {row} />{/each}
            </ol>
          {:else if boards.today.unreadable}
            <p class="display problem">The scores cannot be read just now.</p>
          {:else if boards.today.board}
            <p class="display">First place is open.<br />Step up and play {venue.title}!</p>
          {/if}
        </section>
      {/key}
    </div>
  {/if}
</div>

{#if scansHandOvers.current.isOn && venue.event && !isStream}
  <DisplayScanner
    bind:isBusy={isHandingOver}
    onclose={() => scansHandOvers.update({ isOn: false })}
  />
{/if}

{#if celebrated && !showsTournament}
  {#key celebratedId}<Celebration row={celebrated} />{/key}
{/if}

<style>
  .stream {
    cursor: none;
  }
  .stream :global(.screen) {
    background: var(--stage);
  }
  .boards {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem 3rem;
    padding: 1.4rem 2.2rem;
    overflow: hidden;
  }
  header {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.8rem;
    min-height: 0;
    text-align: center;
  }
  .logo {
    position: relative;
  }
  .poster {
    display: none;
    flex: 1;
    width: 100%;
    min-height: 0;
  }
  header :global(figure) {
    width: min(11.5rem, 18 * var(--vh));
  }
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.7rem;
    animation: rise-in 0.5s;
  }
  h2 {
    overflow: hidden;
    color: var(--gold);
    font-size: 2.7rem;
    text-overflow: ellipsis;
    text-transform: uppercase;
    white-space: nowrap;
  }
  ol {
    display: grid;
    grid-template: repeat(10, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: 0.25rem;
    font-size: 2.1vh;
  }
  ol :global(li) {
    padding-block: 0;
  }
  p {
    align-self: center;
    font-size: 2.6rem;
    line-height: 1.3;
  }
  .live {
    padding: 0.35em 0.8em 0.25em;
    border-radius: 0.4em;
    background: #c8102e;
    font-size: 1.3rem;
    text-transform: uppercase;
  }
  @media (min-aspect-ratio: 6/5) {
    .boards {
      grid-template: minmax(0, 1fr) / 21rem minmax(0, 1fr);
    }
    .poster {
      display: block;
    }
    header :global(figure) {
      width: 11.5rem;
    }
    ol {
      font-size: min(4.7vh, 2.9vw);
    }
  }
</style>
