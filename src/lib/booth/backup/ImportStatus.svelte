<script lang="ts">
  import { shownDevice } from '$lib/booth/device-name';
  import { explain } from '$lib/core/errors/explain';
  import { formatNumber, plural } from '$lib/core/format';
  import { isolated, shownName } from '$lib/core/names';
  import type { Importer } from './importer.svelte';

  let { importer }: { importer: Importer } = $props();

  const MOST_LISTED = 200;
  const { progress, outcome, failure } = $derived(importer);
</script>

{#if progress}
  {const isStoring = $derived(progress.total > 0 && progress.checked === progress.total)}
  <div class="row">
    <progress aria-label="Import progress" max={progress.total || 1} value={progress.checked}
    ></progress>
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
        : `${eventName} was added to the archive. Find it under After the day.`}
    {:else}
      {sender
        ? plural(
            outcome.addedRuns,
            ['Received # new run from {device}.', 'Received # new runs from {device}.'],
            { device: isolated(shownDevice(sender)) }
          )
        : plural(outcome.addedRuns, ['Received # new run.', 'Received # new runs.'])}
      {plural(outcome.addedChanges, ['There was # other change.', 'There were # other changes.'])}
      {#if outcome.addedDetails > 0}
        {plural(outcome.addedDetails, [
          'Contact details arrived for # run.',
          'Contact details arrived for # runs.'
        ])}
      {/if}
      {#if !isCurrent && eventName}
        They belong to another event, <bdi>{eventName}</bdi>. Find it in the archive, under After
        the day.
      {:else if !isCurrent}
        They were played outside any event, so they are not on this event’s boards.
      {/if}
    {/if}
  </div>
  {#if outcome.progressNote}<p>{outcome.progressNote}</p>{/if}
  {#each outcome.forks as name, at (at)}
    <p class="warning" role="alert">
      What <bdi>{shownDevice(name)}</bdi> has recorded was left out, because its storage was put back
      to an earlier state. Hand over from this device to that one first, and then try again.
    </p>
  {/each}
  {#if outcome.refusedEntries > 0}
    <p class="warning" role="alert">
      {plural(outcome.refusedEntries, [
        'Refused by this device’s checks: # item. “During the day” lists the causes.',
        'Refused by this device’s checks: # items. “During the day” lists the causes.'
      ])}
    </p>
  {/if}
  {#if fromTheFuture > 0}
    <p class="warning">
      {plural(fromTheFuture, [
        'Dated in the future: # run. It is kept. Check the date on both devices.',
        'Dated in the future: # runs. They are kept. Check the date on both devices.'
      ])}
    </p>
  {/if}
  {#if refused.length > 0}
    <div class="warning" role="alert">
      {plural(refused.length, ['Left out: # run.', 'Left out: # runs.'])}
      <ul>
        {#each refused.slice(0, MOST_LISTED) as { place, name, cause }, at (at)}
          <li>
            {#if place}Run {place}, <bdi>{shownName(name)}</bdi>: {explain(cause)}
            {:else}<bdi>{shownName(name)}</bdi>: {explain(cause)}{/if}
          </li>
        {/each}
        {#if refused.length > MOST_LISTED}<li>
            And {formatNumber(refused.length - MOST_LISTED)} more.
          </li>{/if}
      </ul>
    </div>
  {/if}
{/if}
