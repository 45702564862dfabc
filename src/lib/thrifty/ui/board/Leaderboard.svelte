<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { formatNumber } from '$lib/core/format';
  import { BOARD_SIZE, type Row } from '$lib/thrifty/boards/board';
  import { venue } from '$lib/event/venue.svelte';
  import type { Mode } from '$lib/thrifty/rules/constants';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import type { Plan } from '$lib/thrifty/session/state';
  import { canChooseAssist } from '$lib/thrifty/ui/assist';
  import ClaimCode, { mayBeCounted } from '$lib/thrifty/ui/ClaimCode.svelte';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { freshPlan } from '$lib/thrifty/ui/plan';
  import PrizeNote from '$lib/thrifty/ui/title/PrizeNote.svelte';
  import { onEscape, takeFocus } from '$lib/ui/attachments';
  import Choice from '$lib/ui/Choice.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK } from '$lib/ui/later-icons';
  import Select from '$lib/ui/Select.svelte';
  import { BoardChoice } from './board-choice.svelte';
  import LastGame from './LastGame.svelte';
  import NameLater, { canNameLater } from './NameLater.svelte';
  import Podium from './Podium.svelte';
  import PrizeWinners from './PrizeWinners.svelte';
  import ScoreRow from './ScoreRow.svelte';
  import WatchButton from './WatchButton.svelte';

  interface Props {
    /** The board to open on. */
    mode?: Mode;
    /** The player has just saved a run. */
    followsGame?: boolean;
    onplay?: (plan: Plan) => void;
    onback: () => void;
  }

  let { mode = venue.policy.frontGame, followsGame = false, onplay, onback }: Props = $props();

  const periodNames = $derived({ day: 'Today', week: 'This week', all: 'All time' });
  const choice = new BoardChoice(untrack(() => mode));
  const { ownRunId, live, remote } = choice;
  const { period, everyRun, assist, place, places, boards, isOnHub } = $derived(choice);
  const { id, scope } = $derived(choice.board);
  let isReplayMissing = $state(false);
  const rows = $derived(isOnHub ? remote.rows : (live.board?.rows ?? null));
  const own = $derived(isOnHub ? null : live.board?.own);

  function showOwnRow(list: HTMLElement): void {
    void tick().then(() =>
      list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
    );
  }

  const ownNote = $derived.by(() => {
    if (!own || own.gap === null) return 'You lead this board.';
    const place = formatNumber(own.place);
    const above = formatNumber(own.place - 1);
    return own.gap === 0
      ? `You are #${place}, level with #${above}, who got there first.`
      : `You are #${place}, ${formatNumber(own.gap)} behind #${above}.`;
  });
</script>

<svelte:window onkeydown={onEscape(onback)} />

{#snippet line(row: Row)}
  <ScoreRow {row} isOwn={row.run.id === own?.run.id}>
    {#if !isOnHub && canNameLater(row.run)}<NameLater run={row.run} />{/if}
    {#if venue.policy.offersReplays}<WatchButton
        run={row.run}
        {isOnHub}
        onfail={() => (isReplayMissing = true)}
      />{/if}
  </ScoreRow>
{/snippet}

<div class="screen">
  <div class="board">
    <header>
      <button class="button icon" aria-label="Home" onclick={onback}><Icon d={BACK} /></button>
      <h1 class={{ unseen: boards.length > 1 }} tabindex="-1" {@attach takeFocus}>Leaderboard</h1>
      {#if boards.length > 1}
        <Select
          label="Board"
          options={boards.map((board) => [board.id, board.name])}
          value={id}
          onchange={(picked) => (choice.chosen = picked)}
        />
      {/if}
      {#if places.length > 0}<Select
          label="Where"
          options={places}
          value={place}
          onchange={(picked) => (choice.place = picked)}
        />{/if}
    </header>
    <div class="podium"><Podium rows={rows ?? []} /></div>
    <div class="periods">
      <Choice
        legend="Period"
        hideLegend
        options={periodNames}
        value={period}
        onchange={(picked) => (choice.period = picked)}
      />
    </div>
    <!-- A keyboard can only scroll what it can reach. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section tabindex="0" aria-label={periodNames[period]} aria-busy={!rows}>
      {#if isOnHub && remote.hasFailed}
        <p class="problem" role="status">
          {remote.seenWhen
            ? `The hub cannot be reached: this board was last seen ${remote.seenWhen}.`
            : 'The hub cannot be reached.'}
          <button class="button" onclick={() => remote.retry()}>Try again</button>
        </p>
      {:else if isOnHub && remote.seenWhen}<p class="label">
          Updating: last seen {remote.seenWhen}
        </p>
      {:else if !isOnHub && live.unreadable}
        <p class="problem" role="alert">
          <span>The stored scores cannot be read just now.</span>
          <button class="button" onclick={() => live.retry()}>Try again</button>
        </p>
      {/if}
      {#if isReplayMissing}<p class="problem" role="alert">
          That run’s replay could not be read.
        </p>{/if}
      {#if rulesetById(scope.ruleset).best === 'lowest'}<p class="label">
          The lowest cost wins
        </p>{/if}
      {#if !rows}
        {#if !isOnHub || !remote.hasFailed}<p class="soft">Loading scores…</p>{/if}
      {:else if rows.length > 0}
        <ol aria-label="Scores" {@attach own?.run.id !== undefined && showOwnRow}>
          {#each rows as row (row.run.id)}{@render line(row)}{/each}
        </ol>
      {:else if isOnHub || !live.unreadable}
        <div class="empty">
          <div><Junie mood="sly" /></div>
          <p><b>No scores yet.</b> First place is yours for the taking.</p>
        </div>
      {/if}
    </section>
    <div class="filters">
      {#if !isOnHub}<Toggle
          label="Every run"
          checked={everyRun}
          onchange={(on) => (choice.everyRun = on)}
        />{/if}
      {#if canChooseAssist() && scope.origin !== 'handedIn'}<Toggle
          label="Assist board"
          checked={assist}
          onchange={(on) => (choice.assist = on)}
        />{/if}
    </div>
    <div class="own">
      {#if own}
        {#if own.place > BOARD_SIZE}<ol aria-label="Your place">{@render line(own)}</ol>{/if}
        <p class="display">{ownNote}</p>
      {/if}
      {#if venue.event}<PrizeWinners {ownRunId} />{/if}
      {#if onplay}<PrizeNote mode={choice.mode} onlyWarns />{/if}
      {#if ownRunId && (venue.policy.takesPrizeEntries || (followsGame && mayBeCounted()))}<ClaimCode
          id={ownRunId}
        />{/if}
    </div>
    <footer>
      {#if ownRunId}<LastGame id={ownRunId} name={live.board?.own?.run.name ?? ''} />{/if}
      <button class="button go" onclick={onplay ? () => onplay(freshPlan(choice.mode)) : onback}>
        {onplay ? 'Play' : 'Done'}
      </button>
    </footer>
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template:
      'header' auto 'periods' auto 'list' minmax(6rem, 1fr)
      'filters' auto 'own' auto 'footer' auto / minmax(0, 26rem);
    justify-content: center;
    gap: 0.5rem;
    height: 100%;
    padding: 0.6rem 0.75rem 0.75rem;
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  header {
    grid-area: header;
    font-size: 1.25rem;
  }
  header .button {
    font-size: 1rem;
  }
  h1 {
    font-size: 1.8rem;
  }
  .podium {
    grid-area: podium;
    display: none;
  }
  .periods {
    grid-area: periods;
  }
  .filters {
    flex-wrap: wrap;
    grid-area: filters;
    display: flex;
    justify-content: space-evenly;
    gap: 0 0.6rem;
  }
  section {
    grid-area: list;
    overflow-y: auto;
  }
  section > p {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 0.7rem;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    font-size: 1.1rem;
  }
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.8rem;
    height: 100%;
    text-align: center;
  }
  .empty div {
    width: 8rem;
  }
  .empty b {
    display: block;
    font-size: 1.4rem;
  }
  .own {
    grid-area: own;
    display: grid;
    gap: 0.4rem;
    color: var(--glow);
    text-align: center;
  }
  .own ol {
    color: var(--text);
  }
  footer {
    grid-area: footer;
    flex-wrap: wrap;
  }
  footer > :global(.button) {
    align-self: stretch;
  }
  .go {
    flex: 1;
    min-height: 3.2rem;
    font-size: 1.5rem;
    text-transform: uppercase;
    min-width: fit-content;
  }
  @media (min-aspect-ratio: 6/5) {
    .board {
      grid-template:
        'header periods' auto
        'podium list' minmax(0, 1fr)
        'own list' auto
        'footer filters' auto / minmax(0, 24rem) minmax(0, 28rem);
      gap: 0.7rem 2rem;
      padding: min(1.5rem, 3 * var(--vh)) 1.5rem;
    }
    .podium {
      display: block;
      min-height: 0;
    }
  }
</style>
