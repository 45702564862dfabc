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
    <!-- Once the commit has begun, Cancel could not say whether it had gone through. -->
    <button class="button" disabled={isStoring} onclick={() => importer.stop()}>Cancel</button>
  </div>
{:else if failure}
  <p class="warning" role="alert">
    {explain(failure.cause)}
    {#if failure.changedNothing}Nothing was changed.{/if}
  </p>
{:else if outcome}
  {const { eventName, isPack, isCurrent, sender, refused, fromTheFuture } = $derived(outcome)}
  <div class="success" role="status">
    {#if isPack}
      {isCurrent
        ? `This device has joined ${eventName}.`
        : `${eventName} was added to the archive. Find it under Event.`}
    {:else}
      {const runs = $derived(countOf(outcome.addedRuns, 'new run'))}
      {const changes = $derived(countOf(outcome.addedChanges, 'other change'))}
      {#if sender}Received {runs} and {changes} from <bdi>{sender}</bdi>.
      {:else}Received {runs} and {changes}.{/if}
      {#if outcome.addedDetails > 0}Contact details arrived for {countOf(
          outcome.addedDetails,
          'run'
        )}.{/if}
      {#if !isCurrent && eventName}
        They belong to another event, <bdi>{eventName}</bdi>. Find it in the archive, under Event.
      {:else if !isCurrent}
        They were played outside any event, so they are not on this event’s boards.
      {/if}
    {/if}
  </div>
  {#if outcome.progressNote}<p>{outcome.progressNote}</p>{/if}
  {#each outcome.forks as name, at (at)}
    <p class="warning" role="alert">
      What <bdi>{name}</bdi> has recorded was left out, because its storage was put back to an earlier
      state. Hand over from this device to that one first, and then try again.
    </p>
  {/each}
  {#if outcome.refusedEntries > 0}
    <p class="warning" role="alert">
      Refused by this device’s checks: {countOf(outcome.refusedEntries, 'item')}. “During the day”
      lists the causes.
    </p>
  {/if}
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
        {#each refused.slice(0, MOST_LISTED) as { place, name, cause }, at (at)}
          <li>
            {#if place}Run {place},{/if} <bdi>{shownName(name)}</bdi>: {explain(cause)}
          </li>
        {/each}
        {#if refused.length > MOST_LISTED}<li>
            And {formatNumber(refused.length - MOST_LISTED)} more.
          </li>{/if}
      </ul>
    </div>
  {/if}
{/if}
