<script lang="ts">
  import { depthOf, stageName } from '$lib/thrifty/boards/bracket';
  import { tournament } from './tournament.svelte';
  import MatchBox from './MatchBox.svelte';

  /** With `fits`, it fills its box; otherwise it keeps its size, and scrolls. */
  let { fits = false }: { fits?: boolean } = $props();

  /** Above this many first matches, the two halves face each other. */
  const MOST_ROWS = 8;
  /** On a screen that cannot scroll, a large bracket shows this many stages, from the one in play. */
  const STAGES = 3;
  const earliest = $derived(depthOf(tournament.matches.length - 1));
  const inPlay = $derived(
    Math.max(
      STAGES,
      ...[tournament.ready[0], tournament.inView].map((match) => depthOf(match?.id ?? 1))
    )
  );
  const deepest = $derived(fits ? Math.min(earliest, inPlay) : earliest);
  const isSplit = $derived(2 ** deepest > MOST_ROWS);
  const rows = $derived(2 ** deepest / (isSplit ? 2 : 1));
  const shallowest = $derived(fits && isSplit ? deepest + 1 - STAGES : 0);
  const columns = $derived(shallowest ? 2 * STAGES : isSplit ? 2 * deepest + 1 : deepest + 1);
  const shown = $derived(tournament.matches.slice(2 ** shallowest, 2 ** (deepest + 1)).reverse());

  function placeOf(id: number): { column: number; row: number; span: number; isRight: boolean } {
    const depth = depthOf(id);
    const perSide = Math.max(1, 2 ** depth / (isSplit ? 2 : 1));
    const within = id - 2 ** depth;
    const isRight = within >= perSide;
    const span = rows / perSide;
    return {
      column: isRight ? columns - deepest + depth : deepest + 1 - depth,
      row: 2 + (within % perSide) * span,
      span,
      isRight
    };
  }
</script>

<!-- A keyboard can only scroll what it can reach. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={{ fits }} aria-label="Bracket" tabindex={fits ? undefined : 0}>
  <div class="grid" style:--rows={rows} style:--columns={columns}>
    {#each shown as match (match.id)}
      {const { column, row, span, isRight } = $derived(placeOf(match.id))}
      {#if row === 2}<b style:grid-area="1 / {column}" aria-hidden="true">
          {stageName(match.id)}
        </b>{/if}
      <div
        class={[
          'cell',
          {
            right: isRight,
            fed: depthOf(match.id) < deepest,
            feeds: depthOf(match.id) > shallowest,
            middle: isSplit && match.id === 1
          }
        ]}
        style:grid-area="{row} / {column} / span {span}"
      >
        <MatchBox {match} />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    overflow-x: auto;
  }
  .grid {
    display: grid;
    grid-template: auto repeat(var(--rows), minmax(3.3em, 1fr)) / repeat(
        var(--columns),
        minmax(9.5em, 14em)
      );
    width: max-content;
    margin: auto;
  }
  .fits {
    height: 100%;
    overflow: hidden;
    container-type: size;
  }
  .fits .grid {
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    width: 100%;
    height: 100%;
    font-size: min(100cqh / (var(--rows) * 3.4 + 1.6), 100cqw / (var(--columns) * 9), 2.2rem);
  }
  /* Without container units, a guess at the share of the screen that the bracket has. */
  @supports not (width: 1cqw) {
    .fits .grid {
      font-size: min(55vh / (var(--rows) * 3.4 + 1.6), 60vw / (var(--columns) * 9), 2.2rem);
    }
  }
  b {
    padding-bottom: 0.3em;
    color: var(--soft);
    font-size: 0.75em;
    text-align: center;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .cell {
    --wire: #7f93b8;
    position: relative;
    display: grid;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 0.55em;
  }
  /* A wire runs through the box, and an upright joins it to the two matches that feed it. */
  .cell::before,
  .fed::after {
    content: '';
    position: absolute;
    inset: 50% 1em auto;
    border-top: 2px solid var(--wire);
  }
  .fed:not(.right)::before,
  .feeds.right::before {
    left: 0;
  }
  .feeds:not(.right)::before,
  .fed.right::before,
  .middle::before {
    right: 0;
  }
  .fed::after {
    inset: 25% auto 25% -1px;
    border-left: 2px solid var(--wire);
  }
  .fed.right::after {
    inset: 25% -1px 25% auto;
  }
  .middle::after {
    display: none;
  }
</style>
