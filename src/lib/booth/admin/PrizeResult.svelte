<script lang="ts">
  import { countOf } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import type { PrizeResult } from '$lib/event/schema';
  import { useAdmin } from './state.svelte';
  import RunFacts from './RunFacts.svelte';

  let { result }: { result: PrizeResult } = $props();

  const admin = useAdmin();
</script>

{#snippet winner(title: string, id: string)}
  {const run = $derived(admin.runs.all?.find((one) => one.id === id))}
  <li class="row">
    <b>{title}</b>
    {#if run && !run.erased}
      <RunFacts {run} />
      <button class="button" onclick={() => admin.watch(run, shownName(run.name))}>Watch</button>
    {:else}
      <span class="soft">{run ? 'This run was erased.' : 'This run is not on this device.'}</span>
    {/if}
  </li>
{/snippet}

<p>
  Closed {admin.timeOf(result.closedAt)} on <bdi>{result.closedOn}</bdi>. The draw was among {countOf(
    result.tickets,
    'player'
  )}, each with the same chance.
</p>
<ol class="list" aria-label="Winners">
  {#each result.winners as id, at (id)}{@render winner(`#${at + 1}`, id)}{/each}
  {#if result.drawn}{@render winner('Draw', result.drawn)}{/if}
</ol>
