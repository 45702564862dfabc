<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { nextTurnOf, stageName, WINS_NEEDED, type Match } from '$lib/thrifty/boards/bracket';
  import { tournament } from './tournament.svelte';
  import { roundForLeg } from './turn-setup';

  let { match }: { match: Match } = $props();

  const next = $derived(match.winner === undefined ? nextTurnOf(match) : null);
  const MOST_SHOWN = 3;
  const count = $derived(Math.max(match.legs.length, (next?.leg ?? 0) + 1));
  const legs = $derived(Array.from({ length: count }, (_, at) => at).slice(-MOST_SHOWN));
</script>

<table class="display">
  <caption class="label">{stageName(match.id)}: first to {WINS_NEEDED} rounds</caption>
  <thead>
    <tr>
      <td></td>
      {#each match.sides as player, side (side)}
        <th scope="col" class={{ up: side === next?.side, won: player === match.winner }}>
          <bdi>{tournament.nameOf(player)}</bdi> <b>{match.wins[side]}</b>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each legs as at (at)}
      {const leg = $derived(match.legs[at])}
      <tr>
        <th scope="row" class="label">
          {leg?.winner === null ? `R${roundForLeg(at)} tie` : `R${roundForLeg(at)}`}
        </th>
        {#each [0, 1] as const as side (side)}
          {const turn = $derived(leg?.turns[side])}
          <td class={{ won: leg?.winner === side }}>
            {turn
              ? formatNumber(turn.score)
              : at === next?.leg && side === next.side
                ? 'to play'
                : '–'}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0.15em;
    table-layout: fixed;
    text-align: center;
  }
  thead td {
    width: 2em;
  }
  thead th {
    padding: 0.3em 0.2em 0.1em;
    border-radius: 0.4em;
    background: var(--wash);
  }
  thead .up {
    background: var(--primary);
  }
  bdi {
    display: block;
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 1.8em;
  }
  .won {
    color: var(--gold);
  }
</style>
