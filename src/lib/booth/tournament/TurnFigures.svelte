<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber } from '$lib/core/format';
  import { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
  import { dropName } from '$lib/thrifty/ui/coach/round-advice';
  import { outcomeText } from '$lib/thrifty/text';
  import { namingFor } from '$lib/thrifty/ui/naming';
  import Spending from './Spending.svelte';
  import { closestCalls, type CloseCall } from './figures';

  let { name, replay }: { name: string; replay: string } = $props();

  const coaching = new Coaching(untrack(() => replay));
  const [result] = coaching.game.results;
  const calls = closestCalls(coaching.game);

  function describe({ drop, wasDanger, pixels }: CloseCall): string {
    const what = dropName(drop, namingFor(coaching.game.round.rules));
    if (!wasDanger) return `Missed the ${what} by ${pixels} px`;
    return drop.kind === 'item'
      ? `Dodged a bust on the ${what} by ${pixels} px`
      : `Dodged the ${what} by ${pixels} px`;
  }
</script>

<section class="panel" aria-label="{name}’s turn">
  <h2>
    <bdi>{name}</bdi> <span class="label">{outcomeText(result)} {formatNumber(result.score)}</span>
  </h2>
  <Spending slots={result.slots} percentOfPar={coaching.percent} />
  <ul aria-label="Closest calls">
    {#each calls as call (call)}<li>{describe(call)}</li>{:else}<li class="soft">
        No close calls
      </li>{/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.5em 0.6em;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5em;
    font-size: 1em;
    white-space: nowrap;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  ul {
    font-size: 0.78em;
  }
</style>
