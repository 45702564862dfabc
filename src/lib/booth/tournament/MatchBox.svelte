<script lang="ts">
  import { stageName, type Match } from '$lib/thrifty/boards/bracket';
  import { tournament } from './tournament.svelte';

  let { match }: { match: Match } = $props();

  const losses = $derived({
    noShow: /* @wc-include */ 'no-show',
    withdrawal: /* @wc-include */ 'out',
    bye: '',
    play: ''
  });
  const isOn = $derived(match.id === tournament.upNext?.id);
</script>

<ul
  class={{ on: isOn, bye: match.wonBy === 'bye' }}
  aria-label={stageName(match.id)}
  aria-current={isOn || undefined}
>
  {#each match.sides as player, side (side)}
    {const hasLost = $derived(match.winner !== undefined && match.winner !== player)}
    <li
      class={['display', { won: player === match.winner && player !== undefined, lost: hasLost }]}
    >
      <bdi>{player === null ? 'Bye' : tournament.nameOf(player)}</bdi>
      {#if hasLost && match.wonBy && losses[match.wonBy]}<small>{losses[match.wonBy]}</small>
      {:else if match.legs.length > 0}<b>{match.wins[side]}</b>{/if}
      <span class="unseen">
        {player === undefined
          ? 'To be decided'
          : player === match.winner
            ? /* @wc-include */ 'won'
            : ''}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    border: 1px solid var(--line);
    border-radius: 0.35em;
    background: var(--panel);
  }
  .on {
    border-color: var(--gold);
    box-shadow: 0 0 0.6em #ffd23c99;
  }
  .bye {
    border-style: dashed;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 1.45em;
    padding: 0.1em 0.35em 0;
    white-space: nowrap;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  bdi {
    flex: 1;
    overflow: hidden;
    line-height: 1.35;
    text-align: left;
    text-overflow: ellipsis;
  }
  .won {
    color: var(--gold);
  }
  .lost {
    color: #8d9bb5;
  }
  small {
    font-size: 0.65em;
  }
</style>
