<script lang="ts">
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
  <p class="warning" role="alert">{failure}</p>
{:else if outcome}
  {const { event, isPack, isCurrent, total, added, updated, refused, fromTheFuture, devices } =
    $derived(outcome)}
  <div class="success" role="status">
    {#if isPack}
      {isCurrent
        ? `This device has joined ${event?.settings.name}.`
        : `${event?.settings.name} is now in the archive, under Event.`}
    {:else}
      Received {countOf(total, 'run')}{devices[0] ? ` from ${devices[0].name}` : ''}:
      {formatNumber(added)} new, {formatNumber(updated)} changed, {formatNumber(
        total - added - updated - refused.length
      )} already here.
      {#if !isCurrent}
        They belong to {event
          ? `${event.settings.name}, which is in the archive under Event`
          : 'no event'}, not to the current event.
      {/if}
    {/if}
  </div>
  {#if outcome.progressNote}<p>{outcome.progressNote}</p>{/if}
  {#if outcome.isClosedTwice}<p class="warning">
      The prize board was closed on both devices. The earlier closing stands.
    </p>{/if}
  {#if fromTheFuture > 0}
    <p class="warning">
      Dated in the future: {countOf(fromTheFuture, 'run')}. They are kept. Check the date on this
      device and the other.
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
