<!-- The five rounds with what each is worth, coloured by who won it. -->
<script lang="ts">
  import { plural } from '$lib/core/format';
  import type { MatchRound } from '$lib/thrifty/rules/showdown/result';
  import type { Names } from './names';

  interface Props {
    worths: number[];
    results: MatchRound[];
    /** From 1. */
    round: number;
    names: Names;
  }

  let { worths, results, round, names }: Props = $props();

  function describe(at: number): string {
    const winner = results[at]?.winner;
    const start = plural(worths[at], ['Round {round}, # point', 'Round {round}, # points'], {
      round: at + 1
    });
    if (winner === undefined) return start;
    if (winner === null) return [start, 'ended in a tie'].join(', ');
    const { name, isYou } = names[winner];
    return [start, isYou ? 'won by you' : `won by ${name}`].join(', ');
  }
</script>

<ol aria-label="Rounds">
  {#each worths as worth, at (at)}
    {const winner = $derived(results[at]?.winner)}
    <li
      class={['display', { own: winner === 0, rival: winner === 1, now: at + 1 === round }]}
      aria-label={describe(at)}
    >
      {worth}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.2em;
    font-size: max(12px, var(--pip, 0.8rem));
  }
  li {
    width: 1.45em;
    padding-top: 0.1em;
    border-radius: 50%;
    background: var(--wash);
    color: var(--soft);
    line-height: 1.35em;
    text-align: center;
  }
  .now {
    box-shadow: 0 0 0 0.12em #fff;
    color: var(--text);
  }
  .own,
  .rival {
    background: var(--own);
    color: #081226;
  }
  /* Square, so that colour is not all that tells the two apart. */
  .rival {
    border-radius: 15%;
    background: var(--rival);
  }
</style>
