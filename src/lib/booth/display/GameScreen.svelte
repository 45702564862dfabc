<!-- A live game or a replay, with a bar below that says which it is. -->
<script lang="ts">
  import LivePanel from '$lib/booth/tournament/LivePanel.svelte';
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import type { Row } from '$lib/thrifty/boards/board';
  import type { Match } from '$lib/thrifty/boards/bracket';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import ScoreRow from '$lib/thrifty/ui/board/ScoreRow.svelte';
  import Arena from '$lib/thrifty/ui/play/Arena.svelte';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import { approval } from './approval.svelte';
  import PrizeCard from './PrizeCard.svelte';
  import type { ShownPrize } from './prizes.svelte';

  interface Props {
    stage: StageClient;
    replayed: Row | undefined;
    match: Match | undefined;
    prizes: ShownPrize[];
    showsCode: boolean;
  }

  let { stage, replayed, match, prizes, showsCode }: Props = $props();

  const options = $derived(stage.source?.setup.options);
  const game = $derived(MODE_TEXT[options?.mode ?? 'classic'].name);
  const isLive = $derived(stage.source?.by === 'broadcast');
  const today = new LiveBoard(() => ({
    period: 'day',
    scope: currentScope(options?.assist, options?.mode),
    limit: 3
  }));
  const rows = $derived(approval.shown(today.board?.rows ?? []));
  const [toBeat] = $derived(rows);
</script>

<div class={['game', { hasBar: !match }]}>
  <Arena {stage} hidden={!stage.status}>
    {#snippet buttons()}<b class={['badge', { isLive }]}>{isLive ? 'Live' : 'Replay'}</b>{/snippet}
    {#snippet side()}
      {#if match}
        <LivePanel {match} status={stage.status} />
      {:else if rows.length > 0}
        <section aria-label="Today’s top scores">
          <h2 class="label">Today’s top scores</h2>
          <ol>
            {#each rows as row (row.run.id)}
              <ScoreRow {row} isOwn={row.run.id === replayed?.run.id} />
            {/each}
          </ol>
        </section>
      {/if}
    {/snippet}
  </Arena>

  {#if stage.status && !match}
    <section class="bar" aria-label="On screen">
      <p>
        {#if replayed}
          <span class="display about">#{replayed.place} today in {game}</span>
          <b>
            <bdi>{shownName(replayed.run.name)}</bdi> <em>{formatNumber(replayed.run.score)}</em>
          </b>
        {:else if toBeat}
          <span class="display about">The score to beat in {game}</span>
          <b><bdi>{shownName(toBeat.run.name)}</bdi> <em>{formatNumber(toBeat.run.score)}</em></b>
        {:else}
          <span class="display about">Someone is playing {game} now</span>
          <b>Who will take the lead?</b>
        {/if}
      </p>
      <PrizeCard {prizes} />
      {#if showsCode}<PracticeCode />{/if}
    </section>
  {/if}
</div>

<style>
  .hasBar {
    --dock: 5rem;
  }
  .badge {
    padding: 0.35em 0.6em 0.25em;
    border-radius: 0.4em;
    background: var(--primary);
    font-size: min(1.3rem, 3.6vw);
    text-transform: uppercase;
  }
  .isLive {
    background: #c8102e;
  }
  ol {
    display: grid;
    gap: 0.2rem;
    margin-top: 0.3rem;
    font-size: 1.15rem;
  }
  .bar {
    position: fixed;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    gap: 1rem;
    height: var(--dock);
    padding: 0 0.8rem;
    border-top: 0.12rem solid var(--glow);
    background: linear-gradient(90deg, var(--deep), var(--panel));
  }
  p {
    display: grid;
    flex: 1;
    gap: 0.2rem;
    min-width: 0;
  }
  .about {
    color: var(--glow);
    font-size: min(1.2rem, 3.8vw);
    text-transform: uppercase;
  }
  p b {
    display: flex;
    gap: 0.5em;
    font-size: min(2.8rem, 7.5vw);
    white-space: nowrap;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  em {
    color: var(--gold);
    font-style: normal;
  }
  .bar :global(.prize),
  .bar :global(figcaption) {
    display: none;
  }
  .bar :global(figure) {
    flex: none;
    width: 4.3rem;
  }
  @media (min-aspect-ratio: 6/5) {
    .bar {
      padding: 0 2rem;
    }
    .bar :global(.prize) {
      display: grid;
      max-width: 24rem;
    }
  }
</style>
