<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { scopeOf } from '$lib/thrifty/boards/standings';
  import { rulesetName } from '$lib/thrifty/mode-text';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { waitingRecord } from '$lib/thrifty/runs/run-saver';
  import { LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import ScoreRow from '$lib/thrifty/ui/board/ScoreRow.svelte';
  import type { HandedIn } from './hand-in';

  let { receipt }: { receipt: HandedIn } = $props();

  const SHOWN = 3;
  const { run, isRepeat, isNameRefused } = $derived(receipt);
  const live = new LiveBoard(() => ({
    period: 'all',
    limit: SHOWN,
    scope: scopeOf(run),
    ownRunId: run.id
  }));
  const rows = $derived.by(() => {
    const { rows = [], own } = live.board ?? {};
    return own && own.place > SHOWN ? [...rows, own] : rows;
  });
</script>

<section aria-label="Practice board">
  <p role="status">
    <span class="label">{isRepeat ? 'Already handed in' : 'Replay checked'}</span>
    <b><bdi>{shownName(run.name)}</bdi> {formatNumber(run.score)}</b>
    {#if isNameRefused}Its name is not for a public board, so it is a Guest’s.{/if}
    {#if waitingRecord(run.id)}It is not stored yet.{/if}
  </p>
  <h3 class="label">Practice board: {rulesetName(rulesetById(run.ruleset))}</h3>
  <ol>
    {#each rows as row (row.run.id)}<ScoreRow
        {row}
        isOwn={row.run.id === live.board?.own?.run.id}
      />{/each}
  </ol>
</section>

<style>
  section,
  ol,
  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  p {
    margin-bottom: 0.4rem;
    text-align: center;
    animation: pop-in 0.3s var(--spring);
  }
  p .label {
    color: var(--good);
  }
  b {
    font-size: 1.7rem;
  }
</style>
