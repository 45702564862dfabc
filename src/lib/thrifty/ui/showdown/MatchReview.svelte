<!-- A finished match: the spending, and why each round was won. It takes the coach's place. -->
<script lang="ts">
  import type { Match } from '$lib/thrifty/rules/showdown/match';
  import type { Names } from './names';
  import { whyWon, winnerText } from './reasons';
  import SpendingLines from './SpendingLines.svelte';

  let { match, names }: { match: Match; names: Names } = $props();

  const { rules } = $derived(match.round);
</script>

<SpendingLines {rules} results={match.results} {names} />
<ol aria-label="Rounds">
  {#each match.results as result, at (at)}
    {const winner = $derived(winnerText(result.winner, names))}
    <li
      style:--tone={result.winner === null ? null : result.winner ? 'var(--rival)' : 'var(--own)'}
    >
      <b>
        {result.isThrifty ? `Round ${at + 1}: ${winner}. Thrifty!` : `Round ${at + 1}: ${winner}`}
      </b>
      {whyWon(rules, result, names)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
  }
  li {
    padding-left: 0.6rem;
    border-left: 0.25rem solid var(--tone, var(--soft));
  }
  b {
    display: block;
    color: var(--tone, var(--soft));
  }
</style>
