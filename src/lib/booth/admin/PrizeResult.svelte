<script lang="ts">
  import { warningText } from '$lib/booth/prizes/warning-text';
  import { countOf } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import type { Closing } from '$lib/thrifty/record/kinds';
  import { useAdmin } from './state.svelte';
  import RunFacts from './RunFacts.svelte';

  let { result, label = 'Winners' }: { result: Closing; label?: string } = $props();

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
<ol class="list" aria-label={label}>
  {#each result.winners as id, at (at)}{@render winner(`#${at + 1}`, id)}{/each}
  {#if result.drawn}{@render winner('Draw', result.drawn)}{/if}
</ol>
{#if result.warnings.length > 0}
  <div class="soft">
    It was closed in spite of these warnings:
    <ul aria-label="Warnings at closing">
      {#each result.warnings as warning, at (at)}<li>{warningText(warning)}</li>{/each}
    </ul>
  </div>
{/if}
