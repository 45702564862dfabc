<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { countOf, formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import type { Importer } from './importer.svelte';

  let { importer }: { importer: Importer } = $props();

  const MOST_LISTED = 200;
  const { progress, outcome, failure } = $derived(importer);
</script>

{#if progress}
  {const isStoring = $derived(progress.total > 0 && progress.checked === progress.total)}
  <div class="row">
    <progress aria-label="Import" max={progress.total || 1} value={progress.checked}></progress>
    <span>
      {isStoring
        ? 'Storing the runs…'
        : `Checking replays: ${formatNumber(progress.checked)} of ${formatNumber(progress.total)}`}
    </span>
    <button class="button" onclick={() => importer.stop()}>Cancel</button>
  </div>
{:else if failure}
  <p class="warning" role="alert">
    {explain(failure.cause)}
    {#if failure.changedNothing}Nothing was changed.{/if}
  </p>
{:else if outcome}
  {const { event, isPack, isCurrent, total, added, updated, refused, fromTheFuture, devices } =
    $derived(outcome)}
  <div class="success" role="status">
    {#if isPack}
      {isCurrent
        ? `This device has joined ${event?.settings.name}.`
        : `${event?.settings.name} was added to the archive. Find it under Event.`}
    {:else}
      {const known = $derived(total - added - updated - refused.length)}
      {#if devices[0]}Received {countOf(total, 'run')} from
        <bdi>{devices[0].name}</bdi>.{:else}Received {countOf(total, 'run')}.{/if}
      {formatNumber(added)} new, {formatNumber(updated)} changed, {formatNumber(known)} already here.
      {#if !isCurrent && event}
        They belong to another event, <bdi>{event.settings.name}</bdi>. Find it in the archive,
        under Event.
      {:else if !isCurrent}
        They were played outside any event, so they are not on this event’s boards.
      {/if}
    {/if}
  </div>
  {#if outcome.progressNote}<p>{outcome.progressNote}</p>{/if}
  {#if outcome.isClosedTwice}<p class="warning">
      The prize board was closed on both devices. The winners from the earlier closing count.
    </p>{/if}
  {#if fromTheFuture > 0}
    <p class="warning">
      Dated in the future: {countOf(fromTheFuture, 'run')}. They are kept. Check the date on both
      devices.
    </p>
  {/if}
  {#if refused.length > 0}
    <div class="warning" role="alert">
      Left out: {countOf(refused.length, 'run')}.
      <ul>
        {#each refused.slice(0, MOST_LISTED) as { place, name, reason } (place)}
          <li>Run {place}, <bdi>{shownName(name)}</bdi>: {reason}</li>
        {/each}
        {#if refused.length > MOST_LISTED}<li>
            And {formatNumber(refused.length - MOST_LISTED)} more.
          </li>{/if}
      </ul>
    </div>
  {/if}
{/if}
